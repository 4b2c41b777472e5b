#!/usr/bin/env python3
"""Renders each <symbol> of an art sheet to PNG.

A symbol's viewBox frames the drawing, and its width is the picture's width in
playfield units. It may use anything in its sheet's <defs> and in parts.svg.
SHEET.svg#NAME becomes OUT/LINES/SHEET/NAME.png, once for each size of screen.
"""

import argparse
import copy
import hashlib
import json
import re
import subprocess
import xml.etree.ElementTree as ET
from pathlib import Path

SVG = "{http://www.w3.org/2000/svg}"
FIELD_SHORT_SIDE = 720
SCREEN_LINES = (1080, 2160)
REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')


def markup(element: ET.Element) -> str:
    return ET.tostring(element, encoding="unicode").strip()


def definitions(root: ET.Element) -> dict[str, ET.Element]:
    return {part.attrib["id"]: part for part in root.findall(f"{SVG}defs/*[@id]")}


def used_parts(symbol: ET.Element, parts: dict[str, ET.Element]) -> list[ET.Element]:
    """Only these go into a picture, so that editing one part renders few pictures again."""
    used: dict[str, ET.Element] = {}
    inner: set[str | None] = set()
    wanted: set[str] = set()
    pending = [symbol]
    while pending:
        element = pending.pop()
        inner.update(child.get("id") for child in element.iter())
        for name in REFERENCE.findall(markup(element)):
            wanted.add(name)
            if name in parts and name not in used:
                used[name] = parts[name]
                pending.append(parts[name])
    if missing := wanted - inner:
        raise SystemExit(f"{symbol.get('id')}: no part is called {', '.join(sorted(missing))}")
    return list(used.values())


def standalone(symbol: ET.Element, common: ET.Element, parts: dict[str, ET.Element]) -> str:
    root = ET.Element(common.tag, common.attrib, viewBox=symbol.attrib["viewBox"])
    root.set("preserveAspectRatio", "none")
    root.extend(common.findall(f"{SVG}style"))
    ET.SubElement(root, f"{SVG}defs").extend(used_parts(symbol, parts))
    root.extend(copy.deepcopy(child) for child in symbol)
    return markup(root)


def render(drawing: str, symbol: ET.Element, lines: int, target: Path) -> None:
    _, _, box_width, box_height = map(float, symbol.attrib["viewBox"].split())
    width = float(symbol.attrib["width"]) * lines / FIELD_SHORT_SIDE
    height = width * box_height / box_width
    target.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(
        ["rsvg-convert", f"--width={round(width)}", f"--height={round(height)}", "-o", target],
        input=drawing.encode(),
        check=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("record", type=Path, help="remembers what is already rendered")
    args = parser.parse_args()

    ET.register_namespace("", SVG.strip("{}"))
    common = ET.parse(args.sheet.with_name("parts.svg")).getroot()
    sheet = ET.parse(args.sheet).getroot()
    parts = definitions(common) | definitions(sheet)
    before = json.loads(args.record.read_text()) if args.record.exists() else {}
    after: dict[str, str] = {}

    def picture(name: str, lines: int) -> Path:
        return Path(args.out, str(lines), args.sheet.stem, f"{name}.png")

    for symbol in sheet.findall(f"{SVG}symbol"):
        name = symbol.attrib["id"]
        drawing = standalone(symbol, common, parts)
        after[name] = hashlib.sha256((symbol.attrib["width"] + drawing).encode()).hexdigest()
        for lines in SCREEN_LINES:
            if before.get(name) != after[name] or not picture(name, lines).exists():
                render(drawing, symbol, lines, picture(name, lines))

    for name in before.keys() - after.keys():
        for lines in SCREEN_LINES:
            picture(name, lines).unlink(missing_ok=True)
    args.record.parent.mkdir(parents=True, exist_ok=True)
    args.record.write_text(json.dumps(after))


if __name__ == "__main__":
    main()
