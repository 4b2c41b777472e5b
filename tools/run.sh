#!/bin/sh
# Plays in a window or at the console. With neither, lets the bot play and saves pictures.
#   run.sh BUILD_DIR [OPTION...]
set -eu

build=$1
shift

at_console() {
    case $(tty) in
    /dev/tty[0-9]*) [ -e /dev/dri ] || [ -e /dev/fb0 ] ;;
    *) false ;;
    esac
}

demo_script() {
    echo "wait 2"
    echo "screenshot $1/attract.png"
    for folder in "$(dirname "$0")"/../src/games/*/; do
        game=$(basename "$folder")
        printf '%s\n' "play $game" "bot expert" "skip 8" "wait 1" "screenshot $1/$game.png"
    done
}

if [ -n "${DISPLAY:-}" ]; then
    echo "Playing in a window. Esc quits."
    exec "$build/mousehole" --display x11 "$@"
elif at_console; then
    [ -r /dev/input/event0 ] ||
        echo "The controls need you in the input group: sudo adduser $(id -un) input, and log in again."
    exec "$build/mousehole" "$@"
fi

demo=$build/demo
echo "There is no desktop or console here, so the bot plays a short demo."
rm -rf "$demo"
mkdir -p "$demo/state"
demo_script "$demo" >"$demo/script"
"$build/mousehole" --display headless --size 1280x720 --state-dir "$demo/state" "$@" \
    --script "$demo/script" >/dev/null
echo "Its pictures are in $(realpath "$demo"):"
ls "$demo"/*.png
