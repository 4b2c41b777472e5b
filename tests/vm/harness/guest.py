"""One running guest, driven from outside."""

import array
import json
import pickle
import shlex
import shutil
import socket
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from . import image
from .uinput import Touchscreen, Uinput

PATIENCE = 120
TEST_CONFIG = "/etc/mousehole/conf.d/test.conf"
WAV_HEADER_BYTES = 44


def wait_for(condition, what="a condition", timeout=PATIENCE):
    """Polls until `condition` returns something true, and returns that."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what} after {timeout} s")
        time.sleep(0.1)
    return result


@dataclass(frozen=True)
class Hardware:
    """`display` and `devices` are values for QEMU's -device."""

    display: str | None = "virtio-gpu-pci,xres=800,yres=600"
    sound: bool = False
    devices: tuple[str, ...] = ()
    kernel_options: str = ""


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes

    def __repr__(self):
        return f"<{self.width}x{self.height} picture of {len(self.colors())} colours>"

    def pixel(self, x, y):
        start = 3 * (y * self.width + x)
        return tuple(self.rgb[start : start + 3])

    def colors(self):
        return set(zip(self.rgb[0::3], self.rgb[1::3], self.rgb[2::3]))


class Guest:
    def __init__(self, hardware=Hardware()):
        self.hardware = hardware
        self.spoiled = False
        self._scratch = tempfile.TemporaryDirectory(prefix="mousehole-vm-")
        self.folder = Path(self._scratch.name)
        self._qemu = None
        shutil.copy(image.GUEST_FILES / "agent.py", self.folder)
        image.overlay(self.folder / "disk.qcow2", image.installed())
        self.boot()

    def _device_options(self):
        devices = [self.hardware.display, "qemu-xhci", *self.hardware.devices]
        devices += ["virtio-serial-pci", "virtserialport,chardev=agent,name=agent"]
        options = []
        if self.hardware.sound:
            options += ["-audiodev", f"wav,id=sound,path={self.folder}/sound.wav"]
            devices += ["intel-hda,id=hda", "hda-output,audiodev=sound"]
        return options + [word for device in devices if device for word in ("-device", device)]

    def boot(self):
        """Returns when systemd is running, which can be before the kiosk is."""
        self._plugged, self._uinputs = [], []
        (agent, agent_end), (qmp, qmp_end) = socket.socketpair(), socket.socketpair()
        command = image.qemu_command(
            self.folder / "disk.qcow2", self.folder, self.hardware.kernel_options
        )
        command += ["-chardev", f"socket,id=agent,fd={agent_end.fileno()}"]
        command += ["-chardev", f"socket,id=qmp,fd={qmp_end.fileno()}", "-mon", "qmp,mode=control"]
        with agent, agent_end, qmp, qmp_end:
            # The guest dies with the tests, however they end.
            self._qemu = subprocess.Popen(
                ["setpriv", "--pdeathsig", "KILL", *command, *self._device_options()],
                stdin=subprocess.DEVNULL,
                pass_fds=[agent_end.fileno(), qmp_end.fileno()],
            )
            agent.settimeout(5 * PATIENCE)
            qmp.settimeout(PATIENCE)
            self._agent, self._qmp = agent.makefile("rwb"), qmp.makefile("rwb")
        self.qmp("qmp_capabilities")
        self._reply()

    def cut_power(self):
        """Loses whatever the guest has not written to its disk. boot() starts it again."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
            self._qemu = None
            self._agent.close()
            self._qmp.close()

    def close(self):
        self.cut_power()
        self._scratch.cleanup()

    def spoil(self):
        """Keeps later tests off this guest."""
        self.spoiled = True

    def _reply(self):
        try:
            ok, value = pickle.load(self._agent)
        except (EOFError, OSError) as error:
            console = (self.folder / "console.log").read_text(errors="replace")
            raise AssertionError(f"the guest is not answering:\n{console[-2000:]}") from error
        if not ok:
            raise AssertionError(f"in the guest: {value}")
        return value

    def call(self, function, *arguments):
        """One of the CALLS in guest/agent.py: open, ioctl, write or close."""
        pickle.dump((function, arguments), self._agent, protocol=4)
        self._agent.flush()
        return self._reply()

    def attempt(self, command, timeout=PATIENCE):
        """Runs a shell command as root. The result has returncode, stdout and stderr."""
        status, *streams = self.call("run", command, timeout)
        out, err = (stream.decode(errors="replace") for stream in streams)
        return subprocess.CompletedProcess(command, status, out, err)

    def run(self, command, timeout=PATIENCE):
        """The output of a shell command that must succeed. End it with & to leave it running."""
        result = self.attempt(command, timeout)
        if result.returncode:
            raise AssertionError(f"`{command}` gave {result.returncode}: {result.stderr}{result.stdout}")
        return result.stdout

    def write(self, path, text):
        (self.folder / "upload").write_text(text)
        self.run(f"install -D -m 644 /host/upload {shlex.quote(path)}")

    def qmp(self, command, **arguments):
        self._qmp.write(json.dumps({"execute": command, "arguments": arguments}).encode() + b"\n")
        self._qmp.flush()
        for line in self._qmp:
            reply = json.loads(line)
            if "error" in reply:
                raise AssertionError(f"{command}: {reply['error']['desc']}")
            if "return" in reply:
                return reply["return"]
        raise AssertionError("QEMU has exited")

    def ctl(self, *words):
        """The answer to `mousehole ctl WORDS`, which must succeed."""
        return json.loads(self.run(shlex.join(["mousehole", "ctl", *map(str, words)])))

    def status(self):
        return self.ctl("status")

    def wait_status(self, accept, what="a status", timeout=PATIENCE):
        """The first status that `accept` likes. Waits through a start or restart of the kiosk."""
        last = None

        def accepted():
            nonlocal last
            last = self.attempt("mousehole ctl status")
            status = last.returncode == 0 and json.loads(last.stdout)
            return status and accept(status) and status

        try:
            return wait_for(accepted, what, timeout)
        except AssertionError as error:
            raise AssertionError(f"{error}; the last answer was {last}") from None

    def unit(self, name):
        """A property of mousehole.service, such as MainPID."""
        return self.run(f"systemctl show --value -p {name} mousehole").strip()

    def journal(self):
        """What the kiosk has logged since it last started."""
        run = self.unit("InvocationID")
        return self.run(f"journalctl --sync && journalctl -q -o cat _SYSTEMD_INVOCATION_ID={run}")

    def configure(self, settings):
        """Restarts the kiosk with settings such as {"display.rotate": 90}."""
        lines = ["[{}]\n{} = {}\n".format(*key.split(".", 1), value) for key, value in settings.items()]
        self.write(TEST_CONFIG, "".join(lines))
        self.run("systemctl restart mousehole")

    def reset(self):
        """Puts back what configure(), plug(), uinput() and playing have changed."""
        for device in self._uinputs:
            device.unplug()
        self._uinputs = []
        for device in list(self._plugged):
            self.unplug(device)
        # Emptying the state under a running kiosk saves handing the console back and forth.
        self.run(f"rm -rf {TEST_CONFIG} /var/lib/mousehole/* && systemctl restart mousehole")

    def screen(self, **which):
        """What the monitor shows, as QEMU sees it. `device` and `head` choose among several."""
        self.qmp("screendump", filename=str(self.folder / "screen.ppm"), **which)
        _, size, _, rgb = (self.folder / "screen.ppm").read_bytes().split(b"\n", 3)
        return Picture(*map(int, size.split()), rgb)

    def save_screen(self, png):
        self.qmp("screendump", filename=str(png), format="png")

    def sound(self):
        """All that the sound card has played, as 16-bit stereo samples at 44,100 Hz."""
        data = (self.folder / "sound.wav").read_bytes()[WAV_HEADER_BYTES:]
        return array.array("h", data[: len(data) // 4 * 4])

    def plug(self, driver, **properties):
        """Hotplugs a QEMU device, such as usb-kbd, usb-mouse or usb-tablet. Returns its id."""
        device = f"{driver}-{time.monotonic_ns()}"
        self.qmp("device_add", driver=driver, id=device, **properties)
        self._plugged.append(device)
        return device

    def unplug(self, device):
        self.qmp("device_del", id=device)
        self._plugged.remove(device)

    def key(self, key, down):
        """Moves a key of a plugged keyboard, by QEMU's name for it, such as "ret" or "spc"."""
        data = {"down": down, "key": {"type": "qcode", "data": key}}
        self.qmp("input-send-event", events=[{"type": "key", "data": data}])

    def press(self, *keys):
        """Presses keys together and lets them go: press("alt", "f2")."""
        for key in keys:
            self.key(key, True)
        for key in reversed(keys):
            self.key(key, False)

    def _add_uinput(self, kind, *arguments, **options):
        self.run("test -d /sys/module/uinput || modprobe uinput")
        self._uinputs.append(kind(self, *arguments, **options))
        return self._uinputs[-1]

    def uinput(self, name, **description):
        """A new Uinput device. wait_input(name) tells when the kiosk has opened it."""
        return self._add_uinput(Uinput, name, **description)

    def touchscreen(self, name="Test touchscreen"):
        """A new Touchscreen, which the kiosk has opened."""
        panel = self._add_uinput(Touchscreen, name)
        self.wait_input(name)
        return panel

    def wait_input(self, name):
        return self.wait_status(lambda status: name in json.dumps(status["inputs"]), name)
