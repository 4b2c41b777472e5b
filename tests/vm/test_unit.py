"""The shipped systemd unit and the package's scripts: staying up, staying locked, letting go."""

import os
import re
import shutil
import struct

from harness import PATIENCE, VmTest, image, wait_for

# From linux/kd.h.
KDGETMODE, KD_TEXT, KD_GRAPHICS = 0x4B3B, 0, 1
KDGKBMODE, K_OFF = 0x4B44, 4
ARROWS = ("left", "right", "up", "down")
# Print Screen is the SysRq key, and SysRq-B reboots at once.
WAYS_OUT = ("x", "esc", "ctrl c", "alt f2", "ctrl alt f3", "ctrl alt delete", "alt print b")
STATUS_AS = "setpriv --reuid={0} --regid={0} --clear-groups mousehole ctl status"


class UnitTest(VmTest):
    def console_mode(self, request):
        fd = self.guest.call("open", "/dev/tty1", os.O_RDONLY | os.O_NOCTTY)
        (mode,) = struct.unpack("i", self.guest.call("ioctl", fd, request, bytes(4)))
        self.guest.call("close", fd)
        return mode

    def console_text(self):
        return self.guest.run("cat /dev/vcs1")

    def wait_in_front(self, tty):
        wait_for(lambda: self.guest.run("cat /sys/class/tty/tty0/active") == f"{tty}\n", tty)

    def is_active(self, unit):
        return self.guest.attempt(f"systemctl is-active {unit}").returncode == 0

    def add_unit_file(self, name, text):
        self.guest.write(f"/run/systemd/system/{name}", text + "\n")
        self.guest.run("systemctl daemon-reload")

    def plug_keyboard(self):
        count = "grep -c 'QEMU USB Keyboard' /proc/bus/input/devices || true"
        before = self.guest.run(count)
        self.guest.plug("usb-kbd")
        wait_for(lambda: self.guest.run(count) != before, "the kernel to find the keyboard")

    def wait_for_new_process(self, old):
        wait_for(lambda: self.guest.unit("MainPID") not in ("0", old), "a new process")
        self.guest.wait_status(lambda status: status["frames"] > 0, "it to draw")

    def assert_console_is_locked(self):
        self.assertEqual(self.console_mode(KDGETMODE), KD_GRAPHICS)
        self.assertEqual(self.console_mode(KDGKBMODE), K_OFF)

    def assert_login_prompt_works(self):
        wait_for(lambda: "login:" in self.console_text(), "the login prompt")
        self.assertEqual(self.console_mode(KDGETMODE), KD_TEXT)
        wait_for(lambda: len(self.guest.screen().colors()) in (2, 3), "text on the screen")
        self.plug_keyboard()
        # The kernel lists a keyboard a moment before it takes its keys.
        wait_for(lambda: self.guest.press("x") or "login: x" in self.console_text(), "typing")


class StayingUp(UnitTest):
    def test_it_starts_with_no_input_device_and_takes_one_later(self):
        self.assertEqual(self.guest.status()["screen"], "attract")
        self.assertEqual(len(re.findall(r"(?i)no input device", self.guest.journal())), 1)
        self.plug_keyboard()
        self.guest.wait_input("QEMU USB Keyboard")
        self.guest.press("spc")
        self.guest.wait_status(lambda status: status["screen"] != "attract", "the key to count")

    def test_the_watchdog_replaces_a_hung_process(self):
        hung = self.guest.unit("MainPID")
        self.guest.run(f"kill -STOP {hung}")
        self.wait_for_new_process(hung)
        self.assertIn("Watchdog timeout", self.guest.run("journalctl --sync && journalctl -u mousehole"))

    def test_a_crash_loop_ends_when_its_cause_does(self):
        # Failing before the sandbox is built makes the loop as tight as emulation allows.
        breakable = "[Service]\nRestartSec=0\nExecStartPre=+test ! -e /run/broken\nExecStopPost="
        self.add_unit_file("mousehole.service.d/crash.conf", breakable)
        self.guest.run("touch /run/broken")
        self.assertEqual(self.guest.unit("StartLimitIntervalUSec"), "0")
        crashed = self.guest.unit("MainPID")
        self.guest.run(f"kill -KILL {crashed}")
        wait_for(lambda: int(self.guest.unit("NRestarts")) > 5, "more restarts than systemd allows")
        self.assertFalse(self.is_active("getty@tty1"))
        self.guest.run("rm /run/broken")
        self.wait_for_new_process(crashed)

    def test_a_killed_process_comes_back_with_the_console_locked(self):
        killed = self.guest.unit("MainPID")
        self.guest.run(f"kill -KILL {killed}")
        self.wait_for_new_process(killed)
        self.assert_console_is_locked()


class Locked(UnitTest):
    def test_it_is_unprivileged_and_sandboxed(self):
        process = self.guest.run(f"cat /proc/{self.guest.unit('MainPID')}/status")
        self.assertRegex(process, r"Uid:\s+[1-9]")
        self.assertRegex(process, r"CapEff:\s+0+\n")
        self.assertRegex(process, r"Seccomp:\s+2")
        self.assertIn("setpriority", self.guest.unit("SystemCallFilter").split())
        report = self.guest.run("systemd-analyze security mousehole")
        self.assertLessEqual(float(re.search(r"exposure level .*: ([\d.]+)", report)[1]), 1.0)

    def test_the_socket_is_closed_to_other_users(self):
        self.guest.run(STATUS_AS.format("mousehole"))
        refusal = self.guest.attempt(STATUS_AS.format(65534))
        self.assertEqual(refusal.returncode, 1)
        self.assertIn("Permission denied", refusal.stderr + refusal.stdout)

    def test_a_reload_leaves_the_console_locked(self):
        self.guest.run("systemctl reload mousehole")
        self.assert_console_is_locked()

    def wait_until_the_keys_have_arrived(self):
        for down in (True, False):
            for arrow in ARROWS:
                self.guest.key(arrow, down)
            self.guest.wait_status(lambda status: status["held"] == down * len(ARROWS), "the keys")

    def assert_the_keyboard_has_no_way_out(self):
        self.guest.wait_input("QEMU USB Keyboard")
        process, text = self.guest.unit("MainPID"), self.console_text()
        self.guest.run("echo 1 >/proc/sys/kernel/sysrq")
        for keys in WAYS_OUT:
            self.guest.press(*keys.split())
            # QEMU's keyboard has a short queue, so each press must be seen to have left it.
            self.wait_until_the_keys_have_arrived()
        self.assertEqual(self.guest.run("cat /sys/class/tty/tty0/active"), "tty1\n")
        self.assertEqual(self.console_text(), text)
        self.assertEqual(self.guest.unit("MainPID"), process)
        self.assertEqual(self.guest.run("systemctl list-jobs --no-legend reboot.target"), "")

    def test_a_keyboard_present_at_the_start_has_no_way_out(self):
        self.plug_keyboard()
        self.guest.run("systemctl restart mousehole")
        self.assert_the_keyboard_has_no_way_out()

    def test_a_keyboards_power_key_does_nothing_and_the_machines_button_still_works(self):
        def presses():
            return self.guest.run("journalctl -b -u systemd-logind").count("Power key pressed")

        self.guest.run("systemd-inhibit --what=handle-power-key sleep 600 &")
        wait_for(lambda: "sleep" in self.guest.run("systemd-inhibit --list"), "the inhibitor")
        self.plug_keyboard()
        self.guest.wait_input("QEMU USB Keyboard")
        self.guest.press("power")
        self.wait_until_the_keys_have_arrived()
        self.guest.qmp("system_powerdown")
        self.assertEqual(wait_for(presses, "logind to hear the button"), 1)

    def test_a_keyboard_plugged_in_later_has_no_way_out(self):
        self.plug_keyboard()
        self.assert_the_keyboard_has_no_way_out()


class LettingGo(UnitTest):
    def hold_handback_at(self, program):
        """Makes it wait for /run/released before it runs that program. /run/held says that it does."""
        wait = "touch /run/held; until test -e /run/released; do sleep 0.1; done"
        self.guest.write(f"/opt/{program}", f'#!/bin/sh\n{wait}\nexec /usr/bin/{program} "$@"\n')
        self.guest.run(f"chmod +x /opt/{program}")
        path = "[Service]\nEnvironment=PATH=/opt:/usr/bin"
        self.add_unit_file("mousehole-handback.service.d/hold.conf", path)

    def test_stopping_brings_back_the_login_prompt(self):
        self.guest.run("systemctl stop mousehole")
        self.assert_login_prompt_works()
        self.guest.press("alt", "f2")
        self.wait_in_front("tty2")
        self.guest.run("systemctl start mousehole")
        self.wait_in_front("tty1")

    def test_a_start_that_lands_in_the_middle_of_the_handback_keeps_the_screen(self):
        # The handback has made its check, and is held until the start has been asked for.
        self.hold_handback_at("systemd-run")
        self.guest.run("systemctl stop mousehole")
        wait_for(lambda: self.guest.run("ls /run").count("held"), "the handback's check")
        self.guest.run("systemctl start --no-block mousehole && sleep 2 && touch /run/released")
        wait_for(lambda: not self.guest.run("systemctl list-jobs --no-legend"), "systemd to rest")
        self.assertEqual((self.is_active("mousehole"), self.is_active("getty@tty1")), (True, False))

    def test_a_desktop_makes_way_and_comes_back(self):
        self.add_unit_file("display-manager.service", "[Service]\nExecStart=sleep infinity")
        self.guest.run("systemctl stop mousehole")
        wait_for(lambda: self.is_active("display-manager"), "the desktop")
        self.guest.run("systemctl start mousehole")
        self.assertFalse(self.is_active("display-manager"))

    def test_a_process_killed_for_good_leaves_a_usable_console(self):
        process = self.guest.unit("MainPID")
        self.guest.run(f"kill -KILL {process} && systemctl stop mousehole")
        self.assert_login_prompt_works()

    def test_upgrading_and_removing_keep_the_books_and_settings(self):
        config = "/etc/mousehole/mousehole.conf"
        shutil.copy(image.package(), self.guest.folder / "mousehole.deb")
        self.guest.run(f"printf '[coins]\\nfree_play = no\\n' >>{config}")
        self.guest.ctl("key", "KEY_5", "down")
        self.guest.ctl("close")  # The animation would take half of the guest's processor.
        before = self.guest.unit("MainPID")

        self.guest.run("dpkg --force-unsafe-io --install /host/mousehole.deb", 5 * PATIENCE)
        self.wait_for_new_process(before)
        self.guest.wait_status(lambda status: status["credits"] == 1, "the coin, at the new price")

        # The handback's own unit file may be gone before it has finished its check.
        self.hold_handback_at("xargs")
        self.guest.run("dpkg --remove mousehole && touch /run/released", 5 * PATIENCE)
        self.assert_login_prompt_works()
        self.guest.run(f"test -s /var/lib/mousehole/mousehole.db && grep '^free_play' {config}")
        self.assertEqual(self.guest.run("find /etc/systemd -name 'mousehole*'"), "")
