"""One running guest, driven from outside."""

import array
import contextlib
import json
import pickle
import shlex
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from . import image
from .uinput import Touchscreen, Uinput

PATIENCE = 120
TEST_CONFIG = "/etc/mousehole/conf.d/test.conf"
MOUNT_HOST = "busybox mount -t 9p -o trans=virtio,msize=262144 host /host"
WAV_HEADER_BYTES = 44


class GuestDied(AssertionError):
    pass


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
    """`display` and `devices` are values for QEMU's -device. `kernel` is a Debian suite."""

    display: str | None = "virtio-gpu-pci,xres=800,yres=600"
    sound: bool = False
    devices: tuple[str, ...] = ()
    kernel: str = image.SUITE
    kernel_options: str = ""
    qemu_options: tuple[str, ...] = ()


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
    """It is off until start()."""

    def __init__(self, hardware):
        self.hardware = hardware
        self._scratch = tempfile.TemporaryDirectory(prefix="mousehole-vm-")
        self.folder = Path(self._scratch.name)
        self._qemu = None
        shutil.copy(image.GUEST_FILES / "agent.py", self.folder)

    def start(self):
        """Resumes a snapshot of the running kiosk, which the first test on this hardware makes."""
        layer = image.installed(self.hardware.kernel)
        harness = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")))
        name = image.digest(repr(self.hardware).encode() + harness)
        snapshot = image.cached(layer.parent / name / "booted", self._make_snapshot)
        shutil.copy(snapshot / "disk.qcow2", self.folder)
        self._start_qemu("-loadvm", "booted")
        self.run(MOUNT_HOST)

    def _make_snapshot(self, folder):
        image.overlay(self.folder / "disk.qcow2", image.installed(self.hardware.kernel))
        self.boot()
        self.run("systemctl is-system-running --wait", timeout=5 * PATIENCE)
        self.run("udevadm settle")
        if self.hardware.display:
            self.wait_card()
        self.wait_frames(1 if self.hardware.display else 0)
        self.run("umount /host")  # QEMU cannot save a mounted share.
        complaint = self.qmp("human-monitor-command", **{"command-line": "savevm booted"})
        assert not complaint, complaint
        self.cut_power()
        shutil.move(self.folder / "disk.qcow2", folder)

    def _device_options(self):
        devices = [self.hardware.display, "qemu-xhci", *self.hardware.devices]
        devices += ["virtio-serial-pci", "virtserialport,chardev=agent,name=agent"]
        options = [*self.hardware.qemu_options]
        if self.hardware.sound:
            options += ["-audiodev", f"wav,id=sound,path={self.folder}/sound.wav"]
            devices += ["intel-hda,id=hda", "hda-output,audiodev=sound"]
        return options + [word for device in devices if device for word in ("-device", device)]

    def boot(self):
        """Returns when systemd is running, which can be before the kiosk is."""
        self._start_qemu()
        self._exchange(b"")

    def _start_qemu(self, *options):
        (agent, agent_end), (qmp, qmp_end) = socket.socketpair(), socket.socketpair()
        command = image.qemu_command(
            self.folder / "disk.qcow2",
            self.folder,
            self.hardware.kernel,
            self.hardware.kernel_options,
        )
        command += ["-chardev", f"socket,id=agent,fd={agent_end.fileno()}"]
        command += ["-chardev", f"socket,id=qmp,fd={qmp_end.fileno()}", "-mon", "qmp,mode=control"]
        with agent, agent_end, qmp, qmp_end:
            # The guest dies with the tests, however they end.
            self._qemu = subprocess.Popen(
                ["setpriv", "--pdeathsig", "KILL", *command, *self._device_options(), *options],
                stdin=subprocess.DEVNULL,
                pass_fds=[agent_end.fileno(), qmp_end.fileno()],
            )
            agent.settimeout(5 * PATIENCE)
            qmp.settimeout(PATIENCE)
            self._agent, self._qmp = agent.makefile("rwb"), qmp.makefile("rwb")
        self.qmp("qmp_capabilities")

    def cut_power_in(self, seconds):
        """Whatever call is then being made raises GuestDied. Follow it with cut_power()."""
        threading.Timer(seconds, self._qemu.kill).start()

    def cut_power(self):
        """Loses whatever the guest has not written to its disk. boot() starts it again."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
            self._qemu = None
            for stream in self._agent, self._qmp:
                with contextlib.suppress(OSError):
                    stream.close()

    def close(self):
        self.cut_power()
        self._scratch.cleanup()

    @property
    def is_on(self):
        return self._qemu is not None

    def _exchange(self, request):
        try:
            self._agent.write(request)
            self._agent.flush()
            ok, value = pickle.load(self._agent)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            console = (self.folder / "console.log").read_text(errors="replace")
            raise GuestDied(f"the guest is not answering:\n{console[-2000:]}") from error
        if not ok:
            raise AssertionError(f"in the guest: {value}")
        return value

    def call(self, function, *arguments):
        """One of the CALLS in guest/agent.py, such as open, ioctl or close."""
        return self._exchange(pickle.dumps((function, arguments), protocol=4))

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

    def _ask(self, *words):
        answer = self.call("ask", " ".join(map(str, words)).encode() + b"\n")
        return answer and json.loads(answer)

    def ctl(self, *words):
        """The answer to a command on the control socket, which must succeed."""
        answer = self._ask(*words)
        if not answer or not answer["ok"]:
            raise AssertionError(f"{words} was answered with {answer}")
        return answer

    def status(self):
        return self.ctl("status")

    def wait_status(self, accept, what="a status", timeout=PATIENCE):
        """The first status that `accept` likes. Waits through a start or restart of the kiosk."""
        last = None

        def accepted():
            nonlocal last
            last = self._ask("status")
            return last and accept(last) and last

        try:
            return wait_for(accepted, what, timeout)
        except AssertionError as error:
            error.add_note(f"The last answer was {last}")
            raise

    def wait_screen(self, name):
        return self.wait_status(lambda status: status["screen"] == name, f"the {name} screen")

    def wait_card(self):
        """What `status` says of the display, once that is a DRM card."""

        def on_a_card(status):
            return status["display"]["connected"] and status["display"]["backend"] == "drm"

        return self.wait_status(on_a_card, "a card")["display"]

    def wait_disk(self):
        """Until all that the kiosk has shown is on the disk, as it is before the books are given."""
        assert self.ctl("books")["saved"], "the kiosk cannot save"

    def wait_frames(self, count=1):
        """Until that many more have been drawn."""
        first = self.wait_status(bool, "the kiosk")["frames"]
        return self.wait_status(lambda status: status["frames"] >= first + count, "more frames")

    def wait_watchdog(self):
        """Until the kiosk has fed its watchdog again, without being restarted."""
        process, fed = self.unit("MainPID"), self.unit("WatchdogTimestampMonotonic")
        wait_for(lambda: time.sleep(1) or self.unit("WatchdogTimestampMonotonic") != fed, "a ping")
        assert self.unit("MainPID") == process, "the kiosk was restarted"

    @contextlib.contextmanager
    def kiosk_stopped(self):
        """Holds up the whole process. Be brief: its watchdog may have only 15 s left."""
        process = self.unit("MainPID")
        self.run(f"kill -STOP {process}")
        yield
        self.run(f"kill -CONT {process}")

    def unit(self, name):
        """A property of mousehole.service, such as MainPID."""
        return self.run(f"systemctl show --value -p {name} mousehole").strip()

    def journal(self):
        """What the kiosk has logged since it last started."""
        run = self.unit("InvocationID")
        return self.run(f"journalctl --sync && journalctl -q -o cat _SYSTEMD_INVOCATION_ID={run}")

    def configure(self, settings, verb="restart"):
        """Restarts or reloads the kiosk with settings such as {"display.rotate": 90}."""
        lines = ["[{}]\n{} = {}\n".format(*key.split(".", 1), value) for key, value in settings.items()]
        self.write(TEST_CONFIG, "".join(lines))
        self.run(f"systemctl {verb} mousehole")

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
        return device

    def unplug(self, device):
        self.qmp("device_del", id=device)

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

    def uinput(self, name, **description):
        """A new Uinput device. wait_input(name) tells when the kiosk has opened it."""
        return Uinput(self, name, **description)

    def touchscreen(self, name="Test touchscreen"):
        """A new Touchscreen, which the kiosk has opened."""
        panel = Touchscreen(self, name)
        self.wait_input(name)
        return panel

    def coin_slots(self):
        """A new encoder with the two coin keys, which the kiosk has opened."""
        encoder = self.uinput("Test coin door", events=["KEY_5", "KEY_6", "MSC_SCAN"])
        self.wait_input(encoder.name)
        return encoder

    def wait_input(self, name):
        def opened(status):
            return any(name in each["name"] and "passed_over" not in each for each in status["inputs"])

        return self.wait_status(opened, name)
