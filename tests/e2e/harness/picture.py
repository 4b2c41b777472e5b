"""A screenshot, to look at pixel by pixel."""

import struct
import subprocess
import zlib
from pathlib import Path


class Picture:
    """An 8-bit RGB PNG."""

    def __init__(self, path):
        self.bytes = Path(path).read_bytes()
        assert self.bytes.startswith(b"\x89PNG\r\n\x1a\n")
        self.width, self.height = struct.unpack(">II", self.bytes[16:24])
        self.pixels = subprocess.run(
            ["convert", path, "-depth", "8", "rgb:-"], capture_output=True, check=True
        ).stdout

    def at(self, x, y):
        start = (int(y) * self.width + int(x)) * 3
        return tuple(self.pixels[start : start + 3])

    def digest(self):
        return zlib.crc32(self.pixels)
