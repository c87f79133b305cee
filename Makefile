# make                        build cmines, ctetris and carcade under build/
# make setup play             install what is missing, then play (GAME=ctetris for the other)
# make setup test             install what is missing, then run the tests
# make setup arcade           run an arcade behind a throw-away sshd, until Ctrl-C
# make install, uninstall     honour PREFIX and DESTDIR
# make dist, setup deb        make a source tarball, or a Debian package
# make run-unit-NAME          run one test program; likewise run-screens-NAME, run-pty-NAME
# make test-corpus CORPUS=DIR run the tests that read outside cases
# make check-translations     list the text that lacks a translation, and unused translations
# make bench, fuzz, soak, lint, format, clean
#
# BUILD=DIR picks the output folder. TIMERFD=no waits with the poll time-out alone.

VERSION := 1.1.0

BUILD      := build
GAME       := cmines
TIMERFD    := yes
PREFIX     ?= /usr/local
BINDIR     ?= $(PREFIX)/bin
MANDIR     ?= $(PREFIX)/share/man
SYSCONFDIR ?= /etc
PKG_CONFIG ?= pkg-config
CFLAGS     ?= -O2 -g

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
            -Wold-style-definition -Wformat=2 -Wno-format-nonliteral -Wwrite-strings \
            -Wcast-qual -Wundef -Wvla -Wpointer-arith -Wredundant-decls
DEFINES  := -D_GNU_SOURCE -DVERSION='"$(VERSION)"' -DMANDIR='"$(MANDIR)"' \
            -DSYSCONFDIR='"$(SYSCONFDIR)"' $(if $(filter no,$(TIMERFD)),-DNO_TIMERFD)

# These run pkg-config when a recipe needs them, which is after `setup` has installed it.
LIBRARIES    := ncursesw libconfig libmd zlib libseccomp
# -iquote keeps our headers out of the search for <...>, where sys/user.h would hide the system's.
SOURCE_FLAGS  = -std=c11 -iquote include $(DEFINES) $(shell $(PKG_CONFIG) --cflags $(LIBRARIES)) \
                $(CPPFLAGS) $(WARNINGS)
LIBS          = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lunistring -lm -pthread $(LDLIBS)

# Hardening comes before the caller's flags, which therefore win. The compiler is asked only once.
HARDENING = $(eval HARDENING := \
                $(shell sh conf/make/hardening.sh $(CC) $(CPPFLAGS) $(CFLAGS)))$(HARDENING)
COMPILE   = $(CC) $(HARDENING)
LINK      = $(COMPILE) -pie -Wl,--as-needed,-z,relro,-z,now $(CFLAGS) $(LDFLAGS)

# $(call find,FOLDERS,PATTERN) lists the matching files at any depth.
find = $(sort $(foreach entry,$(wildcard $(1:=/*)),$(filter $2,$(entry)) $(call find,$(entry),$2)))

# $(call record,TEXT) writes the target only if TEXT changed, so that its dependants rebuild then.
quote  = '$(subst ','\'',$1)'
record = mkdir -p $(@D); text=$(call quote,$1); \
         [ -f $@ ] && [ "$$text" = "$$(cat $@)" ] || printf '%s\n' "$$text" >$@

# $(call embed,NAME) makes an object in which the array NAME holds the first prerequisite.
embed = mkdir -p $(@D) && echo "embed   $<" && sh conf/make/embed.sh $1 $< >$(@:.o=.c) && \
        $(COMPILE) $(SOURCE_FLAGS) $(CFLAGS) -c -o $@ $(@:.o=.c)

SOURCES  := $(call find,src,%.c)
MAINS    := $(filter src/%/main.c,$(SOURCES))
PROGRAMS := $(MAINS:src/%/main.c=$(BUILD)/c%)
PRESETS  := $(wildcard conf/*.cfg)
OBJECTS  := $(patsubst %.c,$(BUILD)/%.o,$(filter-out $(MAINS),$(SOURCES))) \
            $(PRESETS:%.cfg=$(BUILD)/%.o) $(BUILD)/po/zh.o
ARCHIVE  := $(BUILD)/libgames.a

.PHONY: all play setup packages-build clean FORCE
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(ARCHIVE) $(PROGRAMS)

$(PROGRAMS): $(BUILD)/c%: $(BUILD)/src/%/main.o $(ARCHIVE)
	@echo "link    $@"
	@$(LINK) -o $@ $^ $(LIBS)

# Appending (q) keeps members that share a name, such as each game's view.o.
$(ARCHIVE): $(OBJECTS) $(BUILD)/objects
	@rm -f $@
	@$(AR) qcs $@ $(OBJECTS)

$(BUILD)/src/%.o: src/%.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(COMPILE) $(SOURCE_FLAGS) $(CFLAGS) -MD -MP -c -o $@ $<

$(BUILD)/conf/%.o: conf/%.cfg conf/make/embed.sh $(BUILD)/flags
	@$(call embed,builtin_$*_cfg)

$(BUILD)/flags: FORCE | packages-build
	@$(call record,$(LINK) $(SOURCE_FLAGS) $(LIBS))

$(BUILD)/objects: FORCE
	@$(call record,$(OBJECTS))

play: $(BUILD)/$(GAME)
	@$<

# `setup` installs what the other goals on the command line need; alone, enough to play and test.
GOALS := $(or $(filter-out setup,$(MAKECMDGOALS)),test)
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))
PACKAGES := CC=$(call quote,$(CC)) PKG_CONFIG=$(call quote,$(PKG_CONFIG)) sh conf/make/packages.sh

setup:
	@$(PACKAGES) install build $(if $(filter test% run-% bench soak lint,$(GOALS)),test) \
	    $(if $(filter lint format,$(GOALS)),lint) $(if $(filter %-ssh run-ssh-% arcade bench,$(GOALS)),ssh) \
	    $(if $(filter test-package run-package-%,$(GOALS)),shells) $(filter bench deb,$(GOALS))

$(addprefix packages-,build test lint shells deb ssh): packages-%: | $(AFTER_SETUP)
	@$(PACKAGES) check $*

clean:
	rm -rf $(BUILD)

include $(addprefix conf/make/,translations.mk manuals.mk install.mk tests.mk ssh.mk lint.mk \
                               fuzz.mk soak.mk)
-include $(SOURCES:%.c=$(BUILD)/%.d)
