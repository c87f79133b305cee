#!/bin/sh
# Usage: hardening.sh COMPILER FLAG...
# Prints the hardening flags that suit this compiler and the flags that it will be given.
set -eu

macros=$("$@" -dM -E -x c /dev/null)
flags='-fPIE -fstack-protector-strong'

# Not every compiler has it for every processor.
if "$@" -Werror -fstack-clash-protection -S -o - -x c /dev/null -Wno-pedantic >/dev/null 2>&1; then
    flags="$flags -fstack-clash-protection"
fi

# Fortified calls need the optimiser, and hide accesses from the sanitizers. A level that the
# compiler or the caller has chosen stands.
case "$* $macros" in
*-fsanitize=* | *_FORTIFY_SOURCE*) ;;
*__OPTIMIZE__*) flags="$flags -D_FORTIFY_SOURCE=2" ;;
esac

echo "$flags"
