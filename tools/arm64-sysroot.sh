#!/bin/sh
# Unpacks Debian's arm64 libraries and headers into the cache, once, and prints the folder.
# The machine's own packages and architectures are left as they are.
set -eu

tools=$(dirname "$0")
libraries=$("$tools/packages.sh" list build | grep -e '-dev$' | paste -s -d ,)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/mousehole/arm64
sysroot=$cache/$(echo "$libraries" | sha256sum | cut -c 1-12)

mkdir -p "$cache"
exec 9>"$cache/lock"
flock 9
if [ ! -d "$sysroot" ]; then
    echo "Unpacking arm64 libraries, once, under $cache" >&2
    scratch=$(mktemp -d "$cache/new.XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
    mmdebstrap --quiet --mode=chrootless --variant=extract --architectures=arm64 \
        --skip=check/chrootless --include="$libraries" \
        bookworm "$scratch/all" "deb $("$tools/debian-mirror.sh") bookworm main" >&2
    # qemu-user prefers any file that it finds here, so fonts and settings stay out.
    mkdir "$scratch/kept"
    (cd "$scratch/all" && cp -al --parents lib usr/lib usr/include usr/share/pkgconfig ../kept)
    find "$scratch/kept" -lname '/*' | while read -r link; do
        ln -sfnr "$scratch/kept$(readlink "$link")" "$link"
    done
    mv "$scratch/kept" "$sysroot"
fi
echo "$sysroot"
