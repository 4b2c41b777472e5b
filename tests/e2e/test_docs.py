"""The manual points only at what exists."""

import re
import unittest

from harness import ROOT, mousehole

PAGES = {path: path.read_text() for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]}


def anchors(text):
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def test_every_link_leads_somewhere_and_every_page_is_linked(self):
        linked = {ROOT / "README.md"}
        for page, text in PAGES.items():
            for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
                target = (page.parent / name).resolve() if name else page
                linked.add(target)
                with self.subTest(page=page.name, link=f"{name}#{anchor}"):
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(PAGES[target]))
        self.assertEqual(set(ROOT.glob("docs/**/*.md")) - linked, set())

    def test_every_source_file_that_is_named_exists(self):
        for page, text in PAGES.items():
            for name in re.findall(r"`((?:src|tests|tools|mk)/[a-z0-9_/.-]+)`", text):
                with self.subTest(page=page.name, name=name):
                    self.assertTrue((ROOT / name).exists())

    def test_every_command_and_option_is_described(self):
        page = PAGES[ROOT / "docs/commands.md"]
        names = set(
            re.findall(r"^  (?!mousehole)([a-z-]+)", mousehole("--help").stdout, re.MULTILINE)
        )
        self.assertIn("status", names)
        self.assertEqual({name for name in names if f"`{name}" not in page}, set())
