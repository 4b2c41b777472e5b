"""Screens that come, go and misbehave, on real DRM and fbdev drivers."""

import os
import struct
import subprocess
import time
from pathlib import Path

from harness import Hardware, Picture, VmTest, wait_for

# Each card's driver and PCI address. The guest boots with none of the drivers loaded.
VIRTIO = ("virtio_gpu", "0000:00:10.0")
BOCHS = ("bochs", "0000:00:11.0")
CIRRUS = ("cirrus", "0000:00:12.0")
DRM_DEBUG = "/sys/module/drm/parameters/debug"
TWO_RETRIES = "sleep 4.5"
FBIOGET_VSCREENINFO, FBIOPUT_VSCREENINFO = 0x4600, 0x4601
KDGETMODE, KD_TEXT, KD_GRAPHICS = 0x4B3B, 0, 1


def agreement(a, b):
    """The share of sampled pixels that match, to within the precision of 16-bit colour."""
    if (a.width, a.height) != (b.width, b.height):
        return 0
    points = [(x, y) for x in range(0, a.width, 7) for y in range(0, a.height, 7)]
    same = [max(abs(m - n) for m, n in zip(a.pixel(*at), b.pixel(*at))) <= 8 for at in points]
    return sum(same) / len(same)


def read_png(path):
    _, size, _, rgb = subprocess.check_output(["convert", path, "ppm:-"]).split(b"\n", 3)
    return Picture(*map(int, size.split()), rgb)


def decode_vfb(memory, width, height, pitch, bits):
    """vfb keeps red in the low bits at every depth."""
    size = bits // 8
    rows = b"".join(memory[y * pitch : y * pitch + width * size] for y in range(height))
    if bits == 16:
        words = struct.unpack(f"<{width * height}H", rows)
        rgb = (part for w in words for part in ((w & 31) << 3, (w >> 5 & 63) << 2, w >> 11 << 3))
    else:
        rgb = (part for i in range(0, len(rows), size) for part in rows[i : i + 3])
    return Picture(width, height, bytes(rgb))


class Screens(VmTest):
    hardware = Hardware(
        display=None,
        devices=(
            "virtio-gpu-pci,id=virtio_gpu,addr=10,xres=640,yres=400",
            "bochs-display,id=bochs,addr=11,xres=800,yres=480",
            "cirrus-vga,id=cirrus,addr=12",
        ),
        kernel_options="modprobe.blacklist=virtio_gpu,bochs,cirrus "
        "video=VGA-1:640x480,panel_orientation=right_side_up",
    )

    def add(self, card):
        """Returns the card's name, such as card0."""
        driver, address = card
        self.guest.run(f"modprobe {driver} && echo {address} >/sys/bus/pci/drivers_probe")
        return self.guest.run(f"udevadm settle; ls /sys/bus/pci/devices/{address}/drm").split()[0]

    def set_plug(self, card, state):
        self.guest.run(f"echo {state} >$(echo /sys/class/drm/{card}-*/status)")

    def wait_display(self, note="", **expected):
        def accept(status):
            display = status["display"]
            return expected.items() <= display.items() and note in "\n".join(display["notes"])

        return self.guest.wait_status(accept, f"a display with {expected} {note}")["display"]

    def assert_shows(self, look):
        """Frames keep coming, and what `look` sees is the kiosk's picture, but for what moves."""
        self.guest.wait_frames(3)

        def agrees():
            self.guest.run("mousehole ctl screenshot /host/intended.png")
            intended = read_png(self.guest.folder / "intended.png")
            return len(intended.colors()) > 100 and agreement(intended, look()) > 0.85

        wait_for(agrees, "the kiosk's picture")

    def assert_shows_on(self, card):
        self.assert_shows(lambda: self.guest.screen(device=card[0]))

    def stop_unit(self):
        self.guest.run("systemctl stop mousehole")
        wait_for(lambda: self.guest.attempt("systemctl is-active getty@tty1").returncode == 0)

    def start_by_hand(self, command):
        """Runs the kiosk outside its unit. Returns a function that stops it and gives its log."""
        self.stop_unit()
        self.guest.run("mkdir -p /run/mousehole")
        options = "--state-dir /tmp/state --socket /run/mousehole/control.sock"
        pid = self.guest.run(f"{command} {options} 2>/tmp/log & echo $!").strip()

        def stop(signal="TERM"):
            self.guest.run(f"kill -s {signal} {pid}")
            wait_for(lambda: self.guest.attempt(f"test -e /proc/{pid}/exe").returncode, "its exit")
            return self.guest.run("cat /tmp/log")

        return stop

    def test_a_card_that_loads_after_boot_is_used_and_does_not_spin(self):
        self.wait_display(connected=False, note="there is no device")
        self.guest.wait_watchdog()
        self.add(VIRTIO)
        display = self.wait_display(backend="drm", connected=True, width=640, height=400)
        self.assert_shows_on(VIRTIO)
        self.assertEqual(self.guest.journal().count("no screen"), 1)

        # This driver confirms each flip at once, thousands of times a second if it is asked to.
        start, first = time.monotonic(), self.guest.status()["frames"]
        last = self.guest.wait_status(lambda status: status["frames"] > first + 100)["frames"]
        self.assertLess((last - first) / (time.monotonic() - start), 1.2 * display["refresh_hz"])

    def test_a_card_without_outputs_and_one_that_is_refused_are_named_and_passed_over(self):
        self.guest.run("modprobe vgem")
        self.wait_display(connected=False, note="it cannot drive a screen")
        card = self.add(VIRTIO)
        self.assertIn(card, self.guest.wait_card()["name"])

        self.guest.run(f"chmod 600 /dev/dri/{card} && systemctl restart mousehole")
        self.wait_display(backend="fbdev", note=f"{card}: cannot open it: Permission denied")
        self.guest.run(f"chmod 660 /dev/dri/{card}")
        self.guest.wait_card()

    def test_connectors_are_probed_on_hotplug_and_not_while_waiting(self):
        def probes():
            return self.guest.run("dmesg --read-clear").count("probe_single_connector_modes")

        card = self.add(VIRTIO)
        self.guest.wait_card()
        self.set_plug(card, "off")
        self.wait_display(connected=False)
        self.guest.run(f"udevadm settle && echo 4 >{DRM_DEBUG}")
        wait_for(lambda: self.guest.run(TWO_RETRIES) or probes() == 0, "retries without a probe")
        self.guest.run(f"udevadm trigger -c change /sys/class/drm/{card}")
        wait_for(probes, "a probe")

    def test_a_console_is_given_back_on_exit_or_by_reset_console_after_a_kill(self):
        console = self.guest.call("open", "/dev/tty3", os.O_RDWR | os.O_NOCTTY)

        def mode():
            return self.guest.call("ioctl", console, KDGETMODE, bytes(4))[0]

        for signal, left_in in (("TERM", KD_TEXT), ("KILL", KD_GRAPHICS)):
            stop = self.start_by_hand("mousehole </dev/tty3")
            wait_for(lambda: mode() == KD_GRAPHICS, "graphics mode")
            stop(signal)
            self.assertEqual(mode(), left_in)
        self.guest.run("mousehole reset-console </dev/tty3")
        self.assertEqual(mode(), KD_TEXT)

    def test_a_game_survives_unplugging_another_screen_and_the_card_changing_its_number(self):
        pid = self.guest.unit("MainPID")
        card = self.add(VIRTIO)
        self.guest.wait_card()
        self.guest.ctl("play", "chase")
        self.guest.ctl("bot", "expert")

        self.set_plug(card, "off")
        self.guest.run(f"udevadm trigger -c change /sys/class/drm/{card}")
        self.wait_display(connected=False, note="nothing is plugged in")
        self.add(BOCHS)
        self.wait_display(connected=True, width=800, height=480)
        self.assert_shows_on(BOCHS)

        self.set_plug(card, "detect")
        self.guest.run(f"echo 1 >/sys/bus/pci/devices/{BOCHS[1]}/remove")
        self.wait_display(connected=True, width=640)

        # While anything holds the old card open, its number stays taken.
        holder = self.guest.call("open", f"/dev/dri/{card}", os.O_RDWR)
        self.guest.run(f"echo 1 >/sys/bus/pci/devices/{VIRTIO[1]}/remove")
        self.wait_display(connected=False)
        self.guest.run("echo 0 >/sys/bus/pci/drivers_autoprobe && echo 1 >/sys/bus/pci/rescan")
        self.guest.run("echo 1 >/sys/bus/pci/drivers_autoprobe")
        renumbered = self.add(VIRTIO)
        self.guest.call("close", holder)
        self.assertNotEqual(renumbered, card)
        self.assertIn(renumbered, self.guest.wait_card()["name"])
        self.assert_shows_on(VIRTIO)
        self.assertEqual(self.guest.unit("MainPID"), pid)

    def test_another_drm_master_is_named_once_and_waited_for(self):
        self.stop_unit()
        master = self.guest.call("open", f"/dev/dri/{self.add(VIRTIO)}", os.O_RDWR)
        self.guest.run("systemctl start mousehole")
        self.wait_display(connected=False, note="DRM master")
        self.guest.run(TWO_RETRIES)
        self.guest.call("close", master)
        self.guest.wait_card()
        self.assert_shows_on(VIRTIO)
        self.assertEqual(self.guest.journal().count("DRM master"), 1)

    def test_overrides_choose_the_screen_and_wrong_ones_list_what_there_is(self):
        self.add(VIRTIO)
        self.add(BOCHS)
        self.wait_display(width=640, note="another screen is in use")
        link = f"/dev/dri/by-path/pci-{BOCHS[1]}-card"
        self.guest.configure({"display.device": link, "display.mode": "640x480"})
        self.wait_display(width=640, height=480, note="display.device names another")
        self.assert_shows_on(BOCHS)

        self.guest.configure({"display.connector": "HDMI-A-1"})
        self.wait_display(connected=False, note="no HDMI-A-1; available: Virtual-1 Virtual-2")
        self.guest.configure({"display.connector": "virtual-2", "display.mode": "801x601"})
        self.wait_display(width=800, height=480, note="no 801x601; available: 800x480@")

    def test_the_kernels_mode_and_panel_orientation_are_followed(self):
        self.add(CIRRUS)
        self.wait_display(backend="drm", width=640, height=480, rotation=90)
        self.assert_shows_on(CIRRUS)
        self.guest.ctl("play", "chase")
        self.guest.wait_frames(3)
        clockwise = self.guest.screen(device="cirrus")
        pixels = [clockwise.rgb[i : i + 3] for i in range(0, len(clockwise.rgb), 3)]
        opposite = Picture(640, 480, b"".join(reversed(pixels)))

        self.guest.configure({"display.rotate": 270})
        self.wait_display(backend="drm", rotation=270)
        self.guest.ctl("play", "chase")
        wait_for(lambda: agreement(opposite, self.guest.screen(device="cirrus")) > 0.85, "a turn")

    def test_drivers_without_atomic_calls_without_flips_or_that_lose_flips_still_show(self):
        flags = subprocess.check_output(["pkg-config", "--cflags", "libdrm"], text=True).split()
        flags += ["-D_GNU_SOURCE", "-shared", "-fPIC", "-o", self.guest.folder / "faults.so"]
        subprocess.run(["cc", *flags, Path(__file__).with_name("driver_faults.c")], check=True)
        self.add(VIRTIO)

        def outruns_the_time_out():
            """A flip that is not heard of is given up after a second."""
            start = time.monotonic()
            self.guest.wait_frames(3)
            return time.monotonic() - start < 2

        for fault in ("legacy", "no-flips", "flaky"):
            stop = self.start_by_hand(f"DRIVER_FAULT={fault} LD_PRELOAD=/host/faults.so mousehole")
            self.guest.wait_status(lambda status: status["frames"] > 15, fault)
            wait_for(outruns_the_time_out, f"flips to be heard of: {fault}")
            self.assert_shows_on(VIRTIO)
            log = stop()
            self.assertEqual(log.count("showing 640x400"), 1, log)
            self.assertNotIn("cannot", log)
            # A host that stalls can make any driver seem to lose a flip.
            if fault == "flaky":
                self.assertEqual(log.count("did not confirm a flip"), 1, log)

    def test_flips_that_send_only_the_damage_leave_the_screen_exact(self):
        self.add(VIRTIO)
        self.guest.run("mkfifo /tmp/script && touch /tmp/answers")
        script = self.guest.call("open", "/tmp/script", os.O_RDWR)
        commands = b"play chase\nbot expert\nskip 3\nwait 0.5\nscreenshot /host/exact.png\n"
        self.guest.call("write", script, [commands], 0)
        self.start_by_hand("mousehole --display drm --script /tmp/script >/tmp/answers")
        wait_for(lambda: self.guest.run("cat /tmp/answers").count('"ok":true') == 5, "the script")
        intended = read_png(self.guest.folder / "exact.png")
        wait_for(lambda: self.guest.screen(device="virtio_gpu") == intended, "the same pixels")

    def test_hotplug_works_where_udev_is_not_heard_and_the_console_returns_on_exit(self):
        card = self.add(VIRTIO)
        stop = self.start_by_hand("unshare --net mousehole")
        self.wait_display(connected=True)
        self.set_plug(card, "off")
        self.wait_display(connected=False)
        self.set_plug(card, "detect")
        self.wait_display(connected=True)
        self.assert_shows_on(VIRTIO)
        stop()
        wait_for(lambda: 2 <= len(self.guest.screen(device="virtio_gpu").colors()) <= 16, "text")

    def test_without_a_card_a_framebuffer_serves_at_every_depth_until_one_comes(self):
        self.guest.run("modprobe vfb vfb_enable=1 videomemorysize=2000000")
        self.wait_display(backend="fbdev", connected=True, name="/dev/fb0")  # from 8-bit palette
        fd = self.guest.call("open", "/dev/fb0", os.O_RDWR)
        for bits, width in ((16, 470), (24, 475), (32, 481)):
            mode = bytearray(self.guest.call("ioctl", fd, FBIOGET_VSCREENINFO, bytes(160)))
            struct.pack_into("7I52x", mode, 0, width, 320, 496, 320, 0, 0, bits)
            self.guest.call("ioctl", fd, FBIOPUT_VSCREENINFO, bytes(mode))
            self.wait_display(width=width, height=320)

            def look():
                self.guest.run("dd if=/dev/fb0 of=/host/fb bs=1M count=1")
                memory = (self.guest.folder / "fb").read_bytes()
                return decode_vfb(memory, width, 320, 496 * bits // 8, bits)

            self.assert_shows(look)

        self.add(VIRTIO)
        self.guest.wait_card()
        self.assert_shows_on(VIRTIO)

        # The card's own framebuffer has red in the high bits, and shows only pages that change.
        self.start_by_hand("mousehole --display fbdev --set display.device=/dev/fb1")
        self.wait_display(backend="fbdev", name="/dev/fb1")
        self.assert_shows_on(VIRTIO)
