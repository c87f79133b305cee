# Static checks. Each C file is a target of its own (tidy/src/base/error.c), so -j shares them out.

C_FILES      := $(call find,src include tests,%.c %.h)
SCRIPTS      := $(wildcard .ci/run conf/debian/p*) $(call find,.ci conf man tests,%.sh %.bash)
TIDY_TARGETS := $(addprefix tidy/,$(filter %.c,$(C_FILES)))

.PHONY: lint lint-format lint-scripts lint-manuals format packages-lint $(TIDY_TARGETS)

lint: lint-format lint-scripts lint-manuals check-translations $(TIDY_TARGETS)

format: | packages-lint
	@clang-format -i $(C_FILES)

lint-format: | packages-lint
	@clang-format --dry-run --Werror $(C_FILES)
	@! grep -nE -B1 '^ *\*/' $(C_FILES) | grep -E '/\* ' || \
	    { echo 'Shorten these comments, whose end hangs on a line of its own.' >&2; exit 1; }

lint-scripts: | packages-lint
	shellcheck $(SCRIPTS)

lint-manuals: $(WHOLE_MANUALS) | packages-lint
	mandoc -Tlint $^

$(TIDY_TARGETS): tidy/%: | packages-build packages-test packages-lint
	@report=$$(clang-tidy --quiet $* -- $(TEST_FLAGS) 2>&1) || { printf '%s\n' "$$report"; exit 1; }
