#!/bin/sh
# Runs inside the new Debian root: adds the kernel of SUITE, a small initrd and the test agent.
#   prepare.sh SUITE
set -eu
# The rest of /tmp is mmdebstrap's: without its apt.conf there, it would clean the host's apt lists.
scratch=$(mktemp -d)
cd "$scratch"

# Unpacking the kernel, where installing it would bring a general initrd, keeps boots short.
version=$(apt-cache depends "linux-image-amd64/$1" | sed -n 's/.*Depends: linux-image-//p')
apt-get download -qq -o APT::Sandbox::User=root \
    "^linux-(image|binary|modules)-$(echo "$version" | tr + .)\$"
for package in *.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar -x -C / --keep-directory-symlink \
        --exclude='*/drivers/net' --exclude='*/drivers/infiniband' --exclude='*/drivers/scsi' \
        --exclude='*/drivers/ata' --exclude='*/drivers/cpufreq' --exclude='*/arch/x86/kvm' \
        --exclude='*/drm/amd' --exclude='*/drm/i915' --exclude='*/drm/nouveau'
done
depmod "$version"
find /boot "/lib/modules/$version" -type f -name 'vmlinuz*' -exec mv {} /boot/vmlinuz ';'

mkdir -p initrd/root initrd/dev
cp /bin/busybox initrd
modules=$(modprobe -S "$version" --show-depends -a virtio_pci virtio_blk crc32c_generic ext4 \
    virtio_console 9pnet_virtio 9p uinput | awk '$1 == "insmod" && !seen[$2]++ { print $2 }')
{
    echo '#!/busybox sh'
    for module in $modules; do
        cp "$module" initrd
        echo "/busybox insmod /${module##*/}"
    done
    cat <<'END'
/busybox mount -t devtmpfs dev /dev
/busybox mount -t ext4 /dev/vda /root
/busybox mount -t 9p -o trans=virtio,msize=262144 host /root/host
/busybox mount --move /dev /root/dev
exec /busybox switch_root /root "${run:-/sbin/init}"
END
} >initrd/init
chmod +x initrd/init
(cd initrd && find . | busybox cpio -o -H newc >/boot/initrd)

mkdir /host
echo cabinet >/etc/hostname
cat >/etc/systemd/system/test-agent.service <<'END'
[Service]
ExecStart=/usr/bin/python3 -IS /host/agent.py
[Install]
WantedBy=multi-user.target
END
systemctl -q enable test-agent.service
systemctl -q mask serial-getty@ttyS0.service getty-static.service timers.target e2scrub_reap.service \
    dev-hugepages.mount dev-mqueue.mount sys-kernel-debug.mount sys-kernel-tracing.mount \
    sys-kernel-config.mount sys-fs-fuse-connections.mount systemd-pstore.service \
    modprobe@configfs.service modprobe@dm_mod.service modprobe@efi_pstore.service \
    modprobe@fuse.service modprobe@loop.service systemd-binfmt.service \
    proc-sys-fs-binfmt_misc.automount systemd-random-seed.service systemd-update-utmp.service
rm -r "$scratch" /lib/systemd/system-generators/*
