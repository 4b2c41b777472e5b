"""Input devices on a real kernel, read by the installed service."""

import json
import math

from harness import VmTest, wait_for

KEYBOARD = ["KEY_Q", "KEY_ENTER", "KEY_LEFT", "KEY_RIGHT", "KEY_POWER"]
BYTE_AXES = {"ABS_X": (0, 255), "ABS_Y": (0, 255)}
PANEL_AXES = {"ABS_X": (0, 4095), "ABS_Y": (0, 4095)}
RULE = "/etc/udev/rules.d/99-test.rules"
QUARTER_TURN = 'ATTRS{name}=="Test touchscreen", ENV{LIBINPUT_CALIBRATION_MATRIX}="0 1 0 -1 0 1"'


def near(*place):
    return lambda x, y: math.dist((x, y), place) < 0.01


class InputTest(VmTest):
    def listed(self, name, accept=lambda device: "passed_over" not in device):
        """What `status` says of a device, once `accept` likes it."""

        def matches(status):
            return [device for device in status["inputs"] if name in device["name"] and accept(device)]

        return matches(self.guest.wait_status(matches, name))[0]

    def add(self, name, **description):
        device = self.guest.uinput(name, **description)
        self.listed(name)
        return device

    def wait_held(self, count):
        self.guest.wait_status(lambda status: status["held"] == count, f"{count} held")

    def assert_steers(self, act, accept):
        """In a new game, `act` takes the player to where `accept` likes, as shares of the field."""

        def arrived(status):
            (player,) = (thing for thing in status["things"] if thing["kind"] == "player")
            return accept(player["x"] / status["field"]["w"], player["y"] / status["field"]["h"])

        def before_the_cats_win():
            self.guest.ctl("play", "chase")
            act()
            status = self.guest.wait_status(lambda s: s["screen"] != "play" or arrived(s))
            return status["screen"] == "play"

        wait_for(before_the_cats_win, "the player to arrive")

    def assert_tap_steers(self, panel, touch, place):
        self.assert_steers(lambda: panel.tap(*touch), near(*place))

    def add_rule(self, rule):
        self.guest.write(RULE, rule + "\n")
        self.guest.run("udevadm control --reload")

    def inspect(self, node):
        """Starts inspect-input. Gives the file of its events, and what it says of the device."""
        events, notes = self.guest.folder / "events", self.guest.folder / "notes"
        notes.write_text("")
        self.guest.run(f"mousehole inspect-input {node} >/host/events 2>>/host/notes &")
        wait_for(lambda: "): " in notes.read_text(), "inspect-input to start")
        return events, notes

    def send_qemu(self, kind, **data):
        self.guest.qmp("input-send-event", events=[{"type": kind, "data": data}])

    def point_tablet(self, x, y):
        self.send_qemu("abs", axis="x", value=round(32767 * x))
        self.send_qemu("abs", axis="y", value=round(32767 * y))


class Hotplug(InputTest):
    def test_usb_mice_and_keyboards_play_and_leave_nothing_held_when_pulled_out(self):
        self.assertEqual(self.guest.journal().count("no input device"), 1)

        tablet = self.guest.plug("usb-tablet")
        self.assertEqual(self.listed("Tablet")["kind"], "mouse")
        self.assert_steers(lambda: self.point_tablet(0.75, 0.5), near(0.75, 0.5))
        self.guest.unplug(tablet)

        mouse, keyboard = self.guest.plug("usb-mouse"), self.guest.plug("usb-kbd")
        self.assertEqual(self.listed("USB Mouse")["kind"], "mouse")
        self.assertEqual(self.listed("USB Keyboard")["kind"], "keyboard")
        self.assert_steers(lambda: self.send_qemu("rel", axis="x", value=-2000), lambda x, y: x < 0.2)
        self.send_qemu("btn", button="right", down=True)
        self.wait_held(1)  # The motion comes first, and its last step would take over from the key.
        self.assert_steers(lambda: self.guest.key("down", True), lambda x, y: y > 0.8)
        self.wait_held(2)

        self.guest.unplug(mouse)
        self.guest.unplug(keyboard)
        self.guest.wait_status(lambda status: "USB" not in json.dumps(status["inputs"]))
        self.wait_held(0)
        self.assertEqual(self.guest.journal().count('USB Keyboard" (keyboard)'), 1)

    def test_a_panel_and_a_gamepad_play_together_and_can_vanish_mid_press(self):
        panel = self.guest.touchscreen()
        pad = self.add("Pad", events=["BTN_SOUTH", "BTN_TL"], axes=BYTE_AXES)
        self.assert_tap_steers(panel, (0.25, 0.5), (0.25, 0.5))

        def push_while_touching():
            panel.touch(0.25, 0.5)
            self.guest.wait_status(lambda status: status["held"], "the finger")
            pad.send({"ABS_X": 255, "ABS_Y": 127, "BTN_TL": 1})

        self.assert_steers(push_while_touching, lambda x, y: x > 0.6)
        self.wait_held(3)

        panel.unplug()
        pad.unplug()
        self.wait_held(0)
        # ls fails if any descriptor is closed while it looks.
        closed = f"ls -l /proc/{self.guest.unit('MainPID')}/fd >/tmp/fds && ! grep /dev/input /tmp/fds"
        wait_for(lambda: self.guest.attempt(closed).returncode == 0, "both nodes to be closed")

    def test_a_node_that_is_refused_is_tried_again(self):
        self.add_rule('ATTRS{name}=="Locked", MODE="0600"')
        keys = self.guest.uinput("Locked", events=KEYBOARD)
        refused = self.listed("Locked", lambda device: "passed_over" in device)
        self.assertIn("Permission denied", refused["passed_over"])

        self.guest.run(f"chmod 660 {keys.node}")
        self.listed("Locked")
        self.assertEqual(self.guest.journal().count('"Locked", for now'), 1)

    def test_keyboards_are_grabbed_and_the_power_button_is_not(self):
        keyboard = self.add("Keys", events=KEYBOARD)
        power_keys = self.guest.uinput("System Control", events=["KEY_POWER", "KEY_SLEEP"])
        self.listed("System Control", lambda device: "only power keys" in device["passed_over"])
        button = self.listed("Power Button", lambda device: "power button" in device["passed_over"])

        for node, grabbed in (keyboard.node, True), (power_keys.node, True), (button["path"], False):
            _, notes = self.inspect(node)
            self.assertEqual("has grabbed" in notes.read_text(), grabbed, node)


class Faults(InputTest):
    def test_releases_lost_in_an_overflow_leave_nothing_held(self):
        panel = self.guest.touchscreen()
        keyboard = self.add("Keys", events=KEYBOARD)
        old_panel = self.add(
            "Protocol A",
            events=["BTN_TOUCH"],
            axes={"ABS_MT_POSITION_X": (0, 4095), "ABS_MT_POSITION_Y": (0, 4095)},
        )
        panel.touch(0.2, 0.2, finger=0)
        panel.touch(0.8, 0.8, finger=1)
        keyboard.send({"KEY_LEFT": 1})
        old_panel.send({"ABS_MT_POSITION_X": 9, "ABS_MT_POSITION_Y": 9, "SYN_MT_REPORT": 0})
        self.wait_held(4)

        # While the kiosk sleeps, the releases are pushed out of its queues.
        with self.guest.kiosk_stopped():
            panel.lift(finger=0)
            panel.send(*({"ABS_MT_SLOT": 1, "ABS_MT_POSITION_X": 1000 + i} for i in range(2000)))
            keyboard.send({"KEY_LEFT": 0}, *({"KEY_Q": (i + 1) % 2} for i in range(2000)))
            old_panel.send(*({"BTN_TOUCH": (i + 1) % 2} for i in range(2000)))
        self.wait_held(1)
        panel.lift(finger=1)
        self.wait_held(0)

    def test_a_panel_with_a_mouse_node_counts_each_touch_once(self):
        panel = self.guest.touchscreen()
        twin = self.add("Mouse node", events=["BTN_LEFT", "REL_WHEEL"], axes=PANEL_AXES)

        def held_by_one_touch():
            with self.guest.kiosk_stopped():  # or it would draw a frame between the two
                panel.touch(0.5, 0.5)
                twin.send({"ABS_X": 2048, "ABS_Y": 2048, "BTN_LEFT": 1})
            held = self.guest.status()["held"]
            panel.lift()
            twin.send({"BTN_LEFT": 0})
            self.wait_held(0)
            return held

        # A busy host can part the two reports by more than any panel does: that is tried again.
        wait_for(lambda: held_by_one_touch() == 1, "a touch that counts once")

        def mouse_alone_counts():
            twin.send({"BTN_LEFT": 0}, {"BTN_LEFT": 1})
            return self.guest.status()["held"] == 1

        wait_for(mouse_alone_counts, "the mouse node to be heard on its own")

    def test_inspect_input_follows_a_live_device_until_it_is_gone(self):
        self.add_rule(QUARTER_TURN)
        panel = self.guest.touchscreen()
        events, notes = self.inspect(panel.node)
        panel.touch(0.75, 0.25)
        wait_for(events.read_text, "a line, flushed")
        panel.unplug()
        wait_for(lambda: "is gone" in notes.read_text(), "inspect-input to end")

        down, up = map(json.loads, events.read_text().splitlines())
        self.assertEqual((down["type"], down["x"], up["type"]), ("down", 0.25, "up"))
        # On the wall clock, this would be decades.
        self.assertTrue(0 < down["time"] < up["time"] < 600)


class Calibration(InputTest):
    @staticmethod
    def miswired(x, y):
        """What the panel reports for a place on the screen: swapped, mirrored, inset and skewed."""
        return 0.9 - 0.8 * y, 0.15 + 0.7 * x + 0.05 * y

    def touch_target(self, panel):
        """False when there is none left."""
        status = self.guest.status()
        if status["screen"] != "calibrate":
            return False
        target, screen = status["buttons"]["target"], status["display"]
        panel.tap(*self.miswired(target["x"] / screen["width"], target["y"] / screen["height"]))
        return True

    def test_on_screen_calibration_wins_over_udev_and_outlasts_a_restart_and_replugging(self):
        self.add_rule(QUARTER_TURN)
        panel = self.guest.touchscreen()
        self.assert_tap_steers(panel, (0.4, 0.25), (0.25, 0.6))

        self.guest.ctl("calibrate")
        wait_for(lambda: not self.touch_target(panel), "the last target")
        self.assert_tap_steers(panel, self.miswired(0.8, 0.7), (0.8, 0.7))

        panel.unplug()
        self.guest.run("systemctl restart mousehole")
        panel = self.guest.touchscreen()
        self.assert_tap_steers(panel, self.miswired(0.2, 0.35), (0.2, 0.35))

        self.guest.ctl("calibrate", "reset")
        self.assert_tap_steers(panel, (0.4, 0.25), (0.25, 0.6))


class WithoutUdev(InputTest):
    def test_devices_are_still_found(self):
        sockets = "systemd-udevd-control.socket systemd-udevd-kernel.socket systemd-udevd"
        self.guest.run(f"systemctl stop {sockets} && systemctl restart mousehole")
        keys = self.guest.uinput("Keys", events=KEYBOARD)
        self.guest.run(f"chmod a+r {keys.node}")
        self.listed("Keys")
        keys.send({"KEY_LEFT": 1})
        self.wait_held(1)
        keys.unplug()
        self.guest.wait_status(lambda status: "Keys" not in json.dumps(status["inputs"]))
        self.wait_held(0)
