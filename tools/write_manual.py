#!/usr/bin/env python3
"""Writes a man page, so that neither can fall behind the program.

mousehole.1 is made from `mousehole --help`, and mousehole.conf.5 from the
example settings file. The source comes on standard input.
"""

import argparse
import re
import sys
from collections.abc import Iterator

DESCRIPTION = """.SH DESCRIPTION
Mousehole turns a Linux machine with a screen into a game kiosk.
Run by hand, it plays in a window or on the console, and Esc quits.
.B systemctl enable \\-\\-now mousehole
turns the kiosk on, and
.B systemctl disable \\-\\-now mousehole
turns it off."""

PROGRAM_ENDING = """.SH EXIT STATUS
0 on success, 1 on failure, and 2 for bad usage or settings.
.SH FILES
.TP
.I /etc/mousehole/mousehole.conf
The settings.
.TP
.I /var/lib/mousehole
The service's scores, books, calibrations and backups.
.TP
.I /run/mousehole/control.sock
The service's control socket.
.TP
.I /usr/share/doc/mousehole
The manual, starting at README.md.
.SH SEE ALSO
.BR mousehole.conf (5)"""


def escaped(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-")


def program_page(help_text: str) -> Iterator[str]:
    yield ".SH NAME\nmousehole \\- cat-and-mouse games for kiosks and arcade cabinets"
    for index, part in enumerate(help_text.strip().split("\n\n")):
        heading, *rows = part.splitlines()
        yield f".SH {heading.rstrip(':').upper() if index else 'SYNOPSIS'}"
        for row in rows:
            usage, *meaning = re.split(r"\s{2,}", row.strip(), maxsplit=1)
            yield f".TP\n\\fB{escaped(usage)}\\fR\n{escaped(''.join(meaning))}"
        if index == 0:
            yield DESCRIPTION
    yield PROGRAM_ENDING


def settings_page(example: str) -> Iterator[str]:
    yield ".SH NAME\nmousehole.conf \\- settings of the Mousehole game kiosk\n.SH DESCRIPTION"
    for paragraph in example.strip().split("\n\n"):
        if paragraph.startswith("["):
            yield f".SS {paragraph}"
            continue
        for setting in re.findall(r"^#(\w.*)", paragraph, re.MULTILINE):
            yield f".TP\n\\fB{escaped(setting)}\\fR"
        yield from map(escaped, re.findall(r"^# (.*)", paragraph, re.MULTILINE))
    yield ".SH SEE ALSO\n.BR mousehole (1)"


PAGES = {"mousehole.1": program_page, "mousehole.conf.5": settings_page}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", choices=PAGES)
    parser.add_argument("version")
    args = parser.parse_args()

    source = sys.stdin.read()
    if not source:
        raise SystemExit(f"{args.page}: nothing came on standard input")
    name, section = args.page.rsplit(".", 1)
    print(f'.TH {name.upper()} {section} "" "Mousehole {args.version}"\n.ad l')
    print(*PAGES[args.page](source), sep="\n")


if __name__ == "__main__":
    main()
