# Installing, the source tarball and the Debian package.

DATADIR          ?= $(PREFIX)/share
BASH_COMPLETIONS ?= $(PREFIX)/share/bash-completion/completions
ZSH_COMPLETIONS  ?= $(PREFIX)/share/zsh/site-functions
FISH_COMPLETIONS ?= $(PREFIX)/share/fish/vendor_completions.d

RELEASE := cmines-$(VERSION)
TARBALL := $(BUILD)/$(RELEASE).tar.gz

SSHD_LINES := $(BUILD)/sshd.conf

all bench: $(SSHD_LINES)

$(SSHD_LINES): conf/sshd.conf FORCE
	@mkdir -p $(@D)
	@sed 's,@BINDIR@,$(BINDIR),' $< >$@

.PHONY: install uninstall dist deb packages-deb

# $(call each_file,ACTION) calls ACTION with the mode, source and destination of each installed file.
each_file = \
    $(foreach page,$(MANUALS),$(call $1,644,$(BUILD)/$(page),$(call manual_path,$(page)))) \
    $(foreach game,$(notdir $(PROGRAMS)), \
        $(call $1,755,$(BUILD)/$(game),$(BINDIR)/$(game)) \
        $(call $1,644,conf/completions/games.bash,$(BASH_COMPLETIONS)/$(game)) \
        $(call $1,644,conf/completions/games.fish,$(FISH_COMPLETIONS)/$(game).fish)) \
    $(call $1,644,$(SSHD_LINES),$(DATADIR)/carcade/sshd.conf) \
    $(call $1,644,conf/completions/games.zsh,$(ZSH_COMPLETIONS)/_cmines)

# man/zh_CN/cmines.6 goes to $(MANDIR)/zh_CN/man6/cmines.6.
manual_path = $(MANDIR)/$(patsubst man/%,%,$(dir $1))man$(subst .,,$(suffix $1))/$(notdir $1)

# The empty line ends each command.
define install_file
install -D -m $1 $2 "$(DESTDIR)$3"

endef

define remove_file
rm -f "$(DESTDIR)$3"

endef

install: $(PROGRAMS) $(WHOLE_MANUALS) $(SSHD_LINES)
	$(call each_file,install_file)

uninstall:
	$(call each_file,remove_file)

# A checkout gives the files that git tracks. An unpacked tarball holds only those.
LIST_SOURCES := $(if $(wildcard .git),git ls-files -z, \
                    find .ci .clang-format .clang-tidy .gitignore Makefile README.md \
                         conf include man src tests ! -type d -print0)

dist:
	@mkdir -p $(BUILD)
	@$(LIST_SOURCES) >$(BUILD)/dist-files
	@LC_ALL=C sort -z $(BUILD)/dist-files | \
	    tar --create --gzip --file=$(TARBALL) --transform='s,^,$(RELEASE)/,S' \
	        --owner=0 --group=0 --numeric-owner --mode=u+w,go=rX --null --files-from=-
	@echo "Made $(TARBALL)"

deb: dist | packages-build packages-deb
	@sh conf/make/deb.sh $(TARBALL) $(VERSION) $(BUILD)
