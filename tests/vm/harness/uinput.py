"""Input devices made in the guest's kernel through /dev/uinput."""

import functools
import os
import re
import struct
from pathlib import Path

# From linux/uinput.h.
UI_DEV_CREATE, UI_DEV_SETUP, UI_ABS_SETUP = 0x5501, 0x405C5503, 0x401C5504
UI_SET_EVBIT, UI_SET_PROPBIT, UI_GET_SYSNAME = 0x40045564, 0x4004556E, 0x8040552C
UI_SET_BIT = {"EV_KEY": 0x40045565, "EV_REL": 0x40045566, "EV_ABS": 0x40045567, "EV_MSC": 0x40045568}
BUS_USB = 3


@functools.cache
def codes():
    header = Path("/usr/include/linux/input-event-codes.h").read_text()
    values = {}
    for name, value in re.findall(r"^#define\s+(\w+)\s+(\w+)", header, re.MULTILINE):
        values[name] = values[value] if value in values else int(value, 0)
    return values


def event_type(name):
    return "EV_" + name.split("_")[0].replace("BTN", "KEY")


def packed(frame):
    return b"".join(
        struct.pack("16xHHi", codes()[event_type(name)], codes()[name], value)
        for name, value in [*frame.items(), ("SYN_REPORT", 0)]
    )


class Uinput:
    """`events` names keys, buttons and relative axes; `axes` maps ABS_ names to (least, most)."""

    def __init__(self, guest, name, events=(), axes=None, properties=(), vendor=1, product=1):
        self.guest = guest
        self.name = name
        self.fd = guest.call("open", "/dev/uinput", os.O_WRONLY)
        names = [*events, *(axes or {})]
        for kind in {event_type(event) for event in names}:
            self._ioctl(UI_SET_EVBIT, codes()[kind])
        for event in names:
            self._ioctl(UI_SET_BIT[event_type(event)], codes()[event])
        for axis, limits in (axes or {}).items():
            self._ioctl(UI_ABS_SETUP, struct.pack("H6i", codes()[axis], 0, *limits, 0, 0, 0))
        for flag in properties:
            self._ioctl(UI_SET_PROPBIT, codes()[flag])
        self._ioctl(UI_DEV_SETUP, struct.pack("4H80sI", BUS_USB, vendor, product, 1, name.encode(), 0))
        self._ioctl(UI_DEV_CREATE, 0)

    def _ioctl(self, request, argument):
        return self.guest.call("ioctl", self.fd, request, argument)

    @property
    def node(self):
        """Its path in the guest, such as /dev/input/event3."""
        device = self._ioctl(UI_GET_SYSNAME, bytes(64)).rstrip(b"\0").decode()
        return "/dev/input/" + self.guest.run(f"cd /sys/class/input/{device} && echo event*").strip()

    def send(self, *frames):
        """Each frame is a dict of names and values, and ends with SYN_REPORT."""
        self.guest.call("write", self.fd, [b"".join(map(packed, frames))], 0)

    def pulse(self, key, seconds=0.01, count=1):
        """Holds a key down, and then up, for at least that long by the guest's clock."""
        edges = [packed({"MSC_SCAN": codes()[key], key: down}) for down in (1, 0)]
        self.guest.call("write", self.fd, edges * count, seconds)

    def unplug(self):
        if self.fd is not None:
            self.guest.call("close", self.fd)
            self.fd = None


class Touchscreen(Uinput):
    """Ten fingers, protocol B. Positions run from 0 to 1."""

    MOST = 4095

    def __init__(self, guest, name):
        axes = dict.fromkeys(
            ["ABS_X", "ABS_Y", "ABS_MT_POSITION_X", "ABS_MT_POSITION_Y"], (0, self.MOST)
        )
        axes |= {"ABS_MT_SLOT": (0, 9), "ABS_MT_TRACKING_ID": (0, 65535)}
        super().__init__(guest, name, ["BTN_TOUCH"], axes, ["INPUT_PROP_DIRECT"])
        self.fingers = set()

    def touch(self, x, y, finger=0):
        """The finger lands or moves."""
        self.fingers.add(finger)
        x, y = round(x * self.MOST), round(y * self.MOST)
        self.send({
            "ABS_MT_SLOT": finger, "ABS_MT_TRACKING_ID": finger, "ABS_MT_POSITION_X": x,
            "ABS_MT_POSITION_Y": y, "BTN_TOUCH": 1, "ABS_X": x, "ABS_Y": y,
        })  # fmt: skip

    def lift(self, finger=0):
        self.fingers.discard(finger)
        self.send({"ABS_MT_SLOT": finger, "ABS_MT_TRACKING_ID": -1, "BTN_TOUCH": bool(self.fingers)})

    def tap(self, x, y):
        self.touch(x, y)
        self.lift()

    def run_at_a_cat(self, status):
        """The quickest way to lose at Cat & Mouse."""
        cats = [thing for thing in status.get("things", []) if thing["kind"] == "cat"]
        if cats and status["screen"] == "play":
            self.tap(cats[0]["x"] / status["field"]["w"], cats[0]["y"] / status["field"]["h"])

    def tap_button(self, name):
        status = self.guest.wait_status(lambda status: name in status["buttons"], name)
        button, display = status["buttons"][name], status["display"]
        self.tap(button["x"] / display["width"], button["y"] / display["height"])
