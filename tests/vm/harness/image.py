"""The guest's disk: a Debian 12 base that every checkout shares, under a layer with the package."""

import fcntl
import functools
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

GUEST_FILES = Path(__file__).with_name("guest")
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "mousehole")
# Besides these, the base holds only what the package depends on, which proves that list complete.
SYSTEM = "systemd systemd-sysv dbus udev kmod busybox-static python3-minimal evemu-tools".split()
SUITE = "bookworm"
KERNEL_OPTIONS = "console=ttyS0 quiet panic=-1 mitigations=off cryptomgr.notests no_timer_check"


def output(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def digest(data):
    return hashlib.sha256(data).hexdigest()[:12]


def package():
    return Path(os.environ["MOUSEHOLE_DEB"])


def cached(folder, build):
    """Has `build` fill the folder unless that is done. Other test runs wait their turn."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with open(folder.parent / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                Path(scratch, "out").mkdir()
                build(Path(scratch, "out"))
                Path(scratch, "out").rename(folder)
    return folder


def build_base(packages, kernel, folder):
    print(f"Building the Debian guest, once, under {CACHE}", file=sys.stderr)
    mirror = output(Path(__file__).parents[3] / "tools/debian-mirror.sh").strip()
    archive = folder / "root.tar"
    output(
        "mmdebstrap", "--quiet", "--variant=apt", f"--include={','.join(packages)}",
        "--dpkgopt=force-unsafe-io",
        f'--customize-hook=upload "{GUEST_FILES}/prepare.sh" /tmp/prepare.sh',
        f'--customize-hook=chroot "$1" sh /tmp/prepare.sh {kernel}',
        SUITE, archive, *(f"deb {mirror} {suite} main" for suite in sorted({SUITE, kernel})),
    )  # fmt: skip
    pack = """mkdir root && tar -xf root.tar -C root --exclude='./dev/*' &&
              mv root/boot/vmlinuz root/boot/initrd . &&
              /sbin/mke2fs -q -t ext4 -d root disk.img 2G >/dev/null && rm -r root root.tar"""
    as_root = ["fakeroot"] if os.geteuid() else []
    subprocess.run([*as_root, "sh", "-c", pack], cwd=folder, check=True)


@functools.cache
def base(kernel):
    """The folder of a disk, and of the kernel from that Debian suite."""
    depends = output("dpkg-deb", "--field", package(), "Depends")
    packages = sorted({*SYSTEM, *re.findall(r"(?:^|, )([^ ,\n]+)", depends)})
    recipe = " ".join([kernel, *packages]).encode() + (GUEST_FILES / "prepare.sh").read_bytes()
    return cached(CACHE / "vm" / digest(recipe), functools.partial(build_base, packages, kernel))


def overlay(path, backing):
    kind = "qcow2" if backing.suffix == ".qcow2" else "raw"
    output("qemu-img", "create", "-q", "-f", "qcow2", "-F", kind, "-b", backing, path)


def qemu_command(disk, shared, kernel, kernel_options):
    """A PC with no screen and no input device. `shared` appears in it as /host."""
    return [
        "qemu-system-x86_64", "-accel", "tcg", "-machine", "pc,i8042=off,vmport=off", "-m", "512",
        "-nodefaults", "-nic", "none", "-display", "none", "-vga", "none", "-no-reboot",
        "-kernel", base(kernel) / "vmlinuz", "-initrd", base(kernel) / "initrd",
        "-append", f"{KERNEL_OPTIONS} {kernel_options}", "-serial", f"file:{shared}/console.log",
        # The host outlives a guest's power cut, so it need not flush.
        "-drive", f"file={disk},if=virtio,cache=unsafe",
        "-virtfs", f"local,path={shared},mount_tag=host,security_model=none",
    ]  # fmt: skip


def build_layer(kernel, folder):
    for stale in folder.parents[1].glob("layer-*"):
        shutil.rmtree(stale)
    shared = folder.parent
    shutil.copy(package(), shared / "mousehole.deb")
    shutil.copy(GUEST_FILES / "install.sh", shared)
    overlay(folder / "disk.qcow2", base(kernel) / "disk.img")
    command = qemu_command(folder / "disk.qcow2", shared, kernel, "run=/host/install.sh")
    subprocess.run(command, check=True, timeout=900)
    if not (shared / "installed").exists():
        raise RuntimeError(f"the package did not install:\n{(shared / 'console.log').read_text()}")


@functools.cache
def installed(kernel):
    """A disk on which the package is installed and the kiosk is turned on."""
    name = digest(bytes(base(kernel)) + package().read_bytes())
    folder = package().parent / "vm" / kernel / f"layer-{name}"
    return cached(folder, functools.partial(build_layer, kernel)) / "disk.qcow2"
