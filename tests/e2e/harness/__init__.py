"""What the end-to-end tests share.

A test derives from KioskTest, and asks it for a kiosk:

    self.script()    on the virtual clock, where the same commands always give the same result
    self.cabinet()   the same, but it keeps its scores and books in self.state
    self.service()   on the real clock, behind its socket

The machine may be of any speed, and may stall. So with a service, wait for what an action brings
about, with until() or wait_for(), and never assert that something took less than a given time.
"""

from .case import COIN_MODE, PIN, KioskTest
from .drivers import Script, Service
from .picture import Picture
from .program import ASSETS, GAMES, MOUSEHOLE, PATIENCE, RECORDINGS, ROOT, mousehole, wait_for
from .records import RecordsTest, day

__all__ = [
    "ASSETS", "COIN_MODE", "GAMES", "MOUSEHOLE", "PATIENCE", "PIN", "RECORDINGS", "ROOT",
    "KioskTest", "Picture", "RecordsTest", "Script", "Service", "day", "mousehole", "wait_for",
]  # fmt: skip
