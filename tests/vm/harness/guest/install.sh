#!/bin/sh
# Runs as the guest's first process: installs the package, turns the kiosk on and powers off.
export PATH=/usr/sbin:/usr/bin
mount -t proc proc /proc
dpkg --force-unsafe-io --install /host/mousehole.deb &&
    if systemctl is-enabled mousehole; then echo "installing turned the kiosk on"; false; fi &&
    systemctl enable mousehole &&
    touch /host/installed
sync
mount -o remount,ro /
busybox reboot -f
