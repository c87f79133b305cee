#!/usr/bin/env bash
# Usage: complete.sh bash|zsh|fish PREFIX LINE
# Prints, one to a line, what that shell offers for a Tab at the end of LINE, with the completions
# that are installed under PREFIX.
set -eu

shell=$1 share=$2/share line=$3
here=$(dirname "$0")
PATH=$2/bin:$PATH

case $shell in
fish)
    # shellcheck disable=SC2016 # fish expands these.
    fish --no-config -c 'set fish_complete_path $argv[1]; complete -C $argv[2]' \
        "$share/fish/vendor_completions.d" "$line" | cut -f 1
    ;;
*) zsh -f "$here/press_tab.zsh" "$shell" "$share" "$line" ;;
esac
