#!/bin/sh
# Remakes the manual's pictures from the real program, with the bot playing.
#   screenshots.sh PROGRAM FOLDER
set -eu

program=$1
folder=$2
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# shoot NAME COMMAND...
shoot() {
    name=$1
    shift
    printf '%s\n' "$@" "screenshot $scratch/$name.png" |
        "$program" --config /dev/null --size 1280x720 --seed 7 --script - >/dev/null
}

# play GAME SECONDS [LEVEL]
play() {
    shoot "$1" "play $1 ${3:-}" "bot expert" "skip $2" "wait 0.5"
}

# sheet NAME COLUMNS SIZE SHOT...
sheet() {
    name=$1 columns=$2 size=$3
    shift 3
    (cd "$scratch" && montage "$@" -tile "${columns}x" -geometry "$size+4+4" -background none png:-) |
        convert - -strip -quality 82 -define webp:method=6 "$folder/$name.webp"
}

mkdir -p "$folder"
play chase 48
play paddock 5
play kitchen 9 4
play stars 33
play sky 24
shoot menu "wait 1" "key KEY_ENTER down" "key KEY_ENTER up" "wait 2"
shoot service service "wait 1"

sheet games 3 560x315 chase.png paddock.png kitchen.png stars.png sky.png menu.png
sheet service 1 800x450 service.png
