# The installed games, played through a real sshd and ssh on the loopback interface.

SSH_STAGE := $(abspath $(BUILD))/tests/ssh/stage

.PHONY: test-ssh packages-ssh ssh-stage $(call runs,ssh)

test-ssh: $(call runs,ssh)

# DESTDIR, because another PREFIX would be compiled in and rebuild everything.
ssh-stage: $(PROGRAMS) | packages-ssh
	@rm -rf "$(SSH_STAGE)"
	@$(MAKE) -s install DESTDIR="$(SSH_STAGE)"

$(call runs,ssh): run-ssh-%: $(BUILD)/tests/ssh/%_test ssh-stage
	@export INSTALLED_BINDIR="$(SSH_STAGE)$(BINDIR)"; $(RUN_TEST)
