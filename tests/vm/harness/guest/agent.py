"""Runs inside the guest, and makes the calls that the host sends over a virtio serial port."""

import fcntl
import os
import pickle
import socket
import subprocess
import time


def run(command, timeout):
    # Files, unlike pipes, let a command leave a process running in the background.
    with open(os.memfd_create("out"), "r+b") as out, open(os.memfd_create("err"), "r+b") as err:
        status = subprocess.call(
            command, shell=True, stdin=subprocess.DEVNULL, stdout=out, stderr=err, timeout=timeout
        )
        out.seek(0)
        err.seek(0)
        return status, out.read(), err.read()


def ask(line):
    """The kiosk's answer, or None if it is not there. Starting `mousehole ctl` costs far more."""
    try:
        with socket.socket(socket.AF_UNIX) as control:
            control.settimeout(60)
            control.connect("/run/mousehole/control.sock")
            control.sendall(line)
            return control.makefile("rb").readline() or None
    except OSError:
        return None


def write(fd, chunks, pause):
    for chunk in chunks:
        os.write(fd, chunk)
        time.sleep(pause)


CALLS = dict(run=run, ask=ask, open=os.open, ioctl=fcntl.ioctl, write=write, close=os.close)


def main():
    (name,) = os.listdir("/sys/class/virtio-ports")
    port = os.open(f"/dev/{name}", os.O_RDWR)
    requests, replies = open(port, "rb"), open(port, "wb", closefd=False)
    reply = True, "ready"
    while True:
        pickle.dump(reply, replies)
        replies.flush()
        call, arguments = pickle.load(requests)
        try:
            reply = True, CALLS[call](*arguments)
        except (OSError, subprocess.TimeoutExpired) as error:
            reply = False, str(error)


main()
