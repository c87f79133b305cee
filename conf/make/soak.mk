# `make soak` runs tests/screens/soak_test.c at length, under the sanitizers. Each game's files go
# to memory where the system has a folder for that.

SOAK_INPUTS := 1000000
SOAK_SEED   := 1
SOAK_BUILD  := $(BUILD)/soak
SOAK_CFLAGS := -O1 -g1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all

.PHONY: soak

soak:
	@$(MAKE) $(SOAK_BUILD)/tests/screens/soak_test BUILD=$(SOAK_BUILD) CFLAGS='$(SOAK_CFLAGS)'
	$(if $(wildcard /dev/shm),TMPDIR=/dev/shm) CK_DEFAULT_TIMEOUT=0 SOAK_SEED=$(SOAK_SEED) \
	SOAK_INPUTS=$(SOAK_INPUTS) $(SOAK_BUILD)/tests/screens/soak_test
