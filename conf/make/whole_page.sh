#!/bin/sh
# Usage: whole_page.sh PAGE
# Prints a manual page with each `.so FILE` line replaced by that file, as soelim would. This spares
# the build a need for groff, and fails if a file is missing.
set -eu

while IFS= read -r line || [ -n "$line" ]; do
    case $line in
    '.so '*) cat "${line#.so }" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$1"
