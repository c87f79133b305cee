# `make fuzz` runs each tests/fuzz/NAME_fuzz.c under libFuzzer for FUZZ_SECONDS; `make fuzz-NAME`
# runs one. They need clang and its runtime. FUZZ_SEEDS names more folders of inputs to start from.

FUZZ_SECONDS := 180
FUZZ_SEEDS   :=
FUZZ_BUILD   := $(BUILD)/fuzz
FUZZ_NAMES   := $(patsubst tests/fuzz/%_fuzz.c,%,$(filter tests/fuzz/%_fuzz.c,$(TEST_SOURCES)))
FUZZ_CFLAGS  := -O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all

.PHONY: fuzz fuzzers fuzzers-built $(FUZZ_NAMES:%=fuzz-%)

fuzz: $(FUZZ_NAMES:%=fuzz-%)

# What it learns stays in the first folder; a finding is saved beside that, as NAME-crash-....
$(FUZZ_NAMES:%=fuzz-%): fuzz-%: fuzzers-built
	@mkdir -p $(FUZZ_BUILD)/inputs/$*
	LSAN_OPTIONS=suppressions=.ci/known-leaks \
	$(FUZZ_BUILD)/tests/fuzz/$*_fuzz -max_total_time=$(FUZZ_SECONDS) -max_len=8192 -timeout=10 \
	    -verbosity=0 -print_final_stats=1 -artifact_prefix=$(FUZZ_BUILD)/inputs/$*- \
	    $(FUZZ_BUILD)/inputs/$* tests/fuzz/seeds tests/fixtures conf $(FUZZ_SEEDS)

fuzzers-built:
	@$(MAKE) fuzzers BUILD=$(FUZZ_BUILD) CC=clang CFLAGS='$(FUZZ_CFLAGS)'

fuzzers: $(FUZZ_NAMES:%=$(BUILD)/tests/fuzz/%_fuzz)

$(BUILD)/tests/fuzz/%_fuzz: $(BUILD)/tests/fuzz/%_fuzz.o $(BUILD)/tests/fuzz/entry.o $(ARCHIVE)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBS)

.SECONDARY: $(FUZZ_NAMES:%=$(BUILD)/tests/fuzz/%_fuzz.o) $(BUILD)/tests/fuzz/entry.o
