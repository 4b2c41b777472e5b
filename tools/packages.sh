#!/bin/sh
# The Debian packages that each job needs.
#   packages.sh install JOB...   installs the ones that are missing, saying so first
#   packages.sh list JOB...      prints them all
set -eu

packages_for() {
    case $1 in
    build)
        echo gcc make libc6-dev
        sed -n '/^Build-Depends:/,/^[A-Z]/ { /debhelper/d; s/^ \([^ ,]*\).*/\1/p }' \
            "$(dirname "$0")/../debian/control"
        ;;
    test) echo xvfb xauth xdotool x11-apps imagemagick gettext fonts-dejavu-core fonts-vlgothic ;;
    deb) echo debhelper dpkg-dev ;;
    vm) echo qemu-system-x86 qemu-utils mmdebstrap e2fsprogs fakeroot uidmap imagemagick ;;
    arm64) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user mmdebstrap ;;
    lint) echo clang-format clang-tidy shellcheck mypy lintian ;;
    bench) echo libsdl2-dev libcairo2-dev ;;
    soak) echo clang libclang-rt-dev gcovr ;;
    *)
        echo "$0: unknown job '$1'; the jobs are build, test, deb, vm, arm64, lint, bench and soak" >&2
        exit 2
        ;;
    esac
}

apt_get() {
    sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@"
}

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so install your system's equivalents of: $*"
        return
    fi
    missing=
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing the Debian packages that this needs:$missing"
    # A dead third-party source fails the update, but not the install.
    apt_get update || true
    # shellcheck disable=SC2086 # A list of words.
    apt_get install -y --no-install-recommends $missing >/dev/null
}

action=${1:-}
[ $# -eq 0 ] || shift
packages=$(for job; do packages_for "$job"; done)
# shellcheck disable=SC2086 # A list of words.
case $action in
install) install_missing $packages ;;
list) printf '%s\n' $packages ;;
*)
    echo "usage: $0 install|list JOB..." >&2
    exit 2
    ;;
esac
