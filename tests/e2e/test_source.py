"""Rules about the source tree itself."""

import re
import unittest

from harness import ASSETS, ROOT

MAY_INCLUDE = {
    "base": set(),
    "scene": {"base"},
    "settings": {"base"},
    "games": {"base", "scene"},
    "kiosk": {"base", "scene", "settings", "games"},
    "render": {"base", "scene"},
    "display": {"base"},
    "input": {"base", "scene"},
    "audio": {"base", "scene"},
    "store": {"base"},
}
SOURCES = {path.relative_to(ROOT / "src"): path.read_text() for path in ROOT.glob("src/**/*.[ch]")}
PICTURES = ASSETS / "pictures/1080"


class Source(unittest.TestCase):
    def test_includes_point_one_way(self):
        for path, text in SOURCES.items():
            layer = path.parts[0]
            if layer != "daemon":
                included = set(re.findall(r'#include "(\w+)/', text))
                self.assertLessEqual(included, MAY_INCLUDE[layer] | {layer}, path)

    def test_games_and_the_kiosk_do_no_io_and_read_no_clock(self):
        forbidden = r"base/(?:clock|log)\.h|unistd\.h|\b(?:f?open|f?printf|time|rand|getenv)\("
        for path, text in SOURCES.items():
            if path.parts[0] in ("games", "kiosk"):
                self.assertEqual(re.findall(forbidden, text), [], path)

    def test_the_code_names_exactly_the_pictures_that_are_drawn(self):
        drawn = {f"{p.parent.name}/{p.stem}" for p in PICTURES.glob("*/*.png")}
        sheets = "|".join({name.split("/")[0] for name in drawn})
        named = set(re.findall(rf'"((?:{sheets})/[\w-]+)"', "".join(SOURCES.values())))
        self.assertEqual(named, drawn)
