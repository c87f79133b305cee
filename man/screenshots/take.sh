#!/bin/sh
# Retakes the README's screenshots from the programs in build/, in kitty and xterm on a virtual
# display. Needs xvfb, xauth, kitty, Mesa, xterm, xdotool, imagemagick and the DejaVu fonts.
set -eu

if [ "${1-}" != --on-display ]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' sh "$0" --on-display
fi
cd "$(dirname "$0")"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Usage: open_terminal kitty|xterm CLASS COMMAND...
open_terminal() {
    terminal=$1
    class=$2
    shift 2
    if [ "$terminal" = kitty ]; then
        set -- kitty --class "$class" -o remember_window_size=no -o initial_window_width=80c \
            -o initial_window_height=24c -o font_family='DejaVu Sans Mono' -o font_size=11 "$@"
    else
        set -- xterm -class "$class" -tn xterm-256color -geometry 80x24 -b 0 \
            -fa 'DejaVu Sans Mono' -fs 11 -e "$@"
    fi
    env -i PATH="$PATH" DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" HOME="$scratch/$terminal" \
        LANG=C.UTF-8 "$@"
}

# Usage: shoot GAME KEYS OPTION...
shoot() {
    game=$1
    keys=$2
    shift 2
    for terminal in kitty xterm; do
        open_terminal "$terminal" "$game" "$PWD/../../build/$game" "$@" &
        window=$(xdotool search --sync --onlyvisible --class "$game")
        xdotool windowfocus --sync "$window"
        sleep 2
        # shellcheck disable=SC2086 # One word for each key.
        xdotool key --delay 60 $keys
        sleep 0.5
        import -window "$window" -strip "$game-$terminal.png"
        xdotool key q
        wait
    done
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
