# The manual pages. Each is made whole under $(BUILD)/man, and is linted and installed from there.
#
# What both games share is written once, in man/shared and man/zh_CN/shared, and included with .so.
# The paths start at the top of the tree, so `man -l man/cmines.6` needs no build. A shared file may
# use the strings and registers that the pages define at their top, and includes no other file.
# The folder reference in each holds what the two reference pages share.
# ctetris.cfg.5 and ctetris.replay.5 are links, since one page describes the files of both games.

MANUALS         := $(wildcard man/*.[1-8] man/*/*.[1-8])
SHARED_SECTIONS := $(call find,man,%.man)
WHOLE_MANUALS   := $(MANUALS:%=$(BUILD)/%)

all: $(WHOLE_MANUALS)

$(WHOLE_MANUALS): $(BUILD)/%: % $(SHARED_SECTIONS) conf/make/whole_page.sh
	@mkdir -p $(@D)
	@sh conf/make/whole_page.sh $< >$@
