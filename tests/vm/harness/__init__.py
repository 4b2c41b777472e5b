"""Tests the built package on a real kernel: Debian 12 under QEMU, in software emulation.

    class Tapping(VmTest):                  # make test-vm ONLY=word
        def test_a_tap_leaves_attract_mode(self):
            panel = self.guest.touchscreen()
            panel.tap(0.5, 0.5)
            self.guest.wait_status(lambda status: status["screen"] != "attract")

Each test starts with the kiosk freshly started under its unit, in attract mode, with default
settings and no scores. Classes with equal `hardware` share one boot, and each test resumes a
snapshot of it, so none need clear up. The default has an 800x600 virtio screen, a USB controller
and no input device. For anything else, set for instance:

    hardware = Hardware(display="bochs-display")    # or "cirrus-vga", "qxl-vga", None
    hardware = Hardware(sound=True)                 # Intel HDA, recorded: guest.sound()
    hardware = Hardware(kernel_options="video=Virtual-1:640x480", devices=("virtio-gpu-pci",))

Wait with wait_for() or wait_status(), not by sleeping: emulation on a busy host is slow by any
factor. Three things lag where one might not expect it. The screen may show what the disk does not
yet hold: wait_disk(). A new card's framebuffer may serve until udev has opened the card itself:
wait_card(). A mouse that stands still loses at Cat & Mouse in about 12 s.

Guest (guest.py) has the commands, screenshots, hotplug and power cuts; Uinput (uinput.py) makes
any input device. The guest has Debian's modules for vfb, uinput, snd-hda-intel, bochs, cirrus, qxl
and dm-flakey, and busybox, evemu-tools and a minimal python3. guest.folder is its /host.
evemu-play cannot reach a device that the kiosk has grabbed: use Uinput.send().

A failed test leaves its journal and screen in build/vm/failures/.
"""

from .case import SOAK, VmTest
from .guest import PATIENCE, Guest, GuestDied, Hardware, Picture, wait_for

__all__ = ["PATIENCE", "SOAK", "Guest", "GuestDied", "Hardware", "Picture", "VmTest", "wait_for"]
