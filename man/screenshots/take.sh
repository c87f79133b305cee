#!/bin/sh
# Retakes the README's screenshots from the programs in build/, in xterm on a virtual display.
# Needs xvfb, xauth, xterm, xdotool, imagemagick and the DejaVu fonts.
set -eu

if [ "${1-}" != --on-display ]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' sh "$0" --on-display
fi
cd "$(dirname "$0")"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Usage: shoot GAME KEYS OPTION...
shoot() {
    game=$1
    keys=$2
    shift 2
    env -i PATH="$PATH" DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" HOME="$scratch" LANG=C.UTF-8 \
        xterm -class "$game" -tn xterm-256color -geometry 80x24 -b 0 \
        -fa 'DejaVu Sans Mono' -fs 11 -e "$PWD/../../build/$game" "$@" &
    window=$(xdotool search --sync --onlyvisible --class "$game")
    xdotool windowfocus --sync "$window"
    sleep 1
    # shellcheck disable=SC2086 # One word for each key.
    xdotool key $keys
    sleep 0.3
    import -window "$window" -strip "PNG8:$game.png"
    xdotool key q
    wait
}

layout=0019595a408803408480011818009082681040010800244300c020060229
layout=${layout}000000d000008000c8110001213222404430054e20a1d08806a5000ac480
shoot cmines 'h h k f h f k f h f h k f h h h k f h j j f h h h h f h j f l l k k k k f l l j j j j j
    j j f l f Tab' \
    --board "30x16:14,8,u$layout"

shoot ctetris 'space space Right Right space Up space Up Right Right space Up Right Right Right space
    Up Up Right Right Right space Left Left Left Left space z Left Left space Up Up Left
    Left space Up Left space Up Left Left Left Left Left space Left Left Left space Up Right
    space Right Right Right space Down Down Down Down Down' --seed 1
