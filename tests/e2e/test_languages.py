"""The catalogues, and a visitor's choice between them."""

import os
import re
import subprocess

from harness import ASSETS, ROOT, KioskTest

LANGUAGES = ("en", "es", "fr", "de", "ja", "ar")
SMALL = ("--size", "400x240")


def entries(path, keyword):
    return re.findall(rf'^{keyword} "(.+)"$', path.read_text(), re.MULTILINE)


class Catalogues(KioskTest):
    def test_every_marked_phrase_is_in_every_language(self):
        code = "".join(path.read_text() for path in ROOT.glob("src/**/*.[ch]"))
        marked = set(re.findall(r'\bN_\(\s*"([^"]+)"\)', code))
        for path in ROOT.glob("assets/languages/*.po"):
            with self.subTest(path.name):
                self.assertEqual(set(entries(path, "msgid")), marked)
                said = subprocess.run(
                    ["msgfmt", "--check", "--statistics", "-o", os.devnull, path],
                    capture_output=True,
                    text=True,
                    check=True,
                    env={**os.environ, "LC_ALL": "C"},
                ).stderr
                self.assertIn(f"{len(marked)} translated messages.", said)
                if path.stem != "en":
                    self.assertIn("Model-translated", path.read_text())

    def test_no_screen_draws_words_that_are_not_marked(self):
        for path in (*ROOT.glob("src/kiosk/*.c"), *ROOT.glob("src/kiosk/screens/*.c")):
            calls = re.findall(r"\bdraw_(?:words|heading|numbered|text)\([^;{]*", path.read_text())
            self.assertEqual([call for call in calls if re.search(r'(?<!N_\()"\w', call)], [])

    def test_all_six_can_be_shown_and_each_looks_different(self):
        settings = {"kiosk.language": ",".join(LANGUAGES), "access.reduced_motion": "yes"}
        kiosk = self.script(*SMALL, settings=settings, env={"LC_ALL": "C"})
        kiosk.arrive()
        looks = set()
        for code in LANGUAGES:
            kiosk.choose("language", code)
            self.assertEqual((kiosk.screen(), kiosk.status()["language"]), ("menu", code))
            picture = kiosk.screenshot()
            looks.add(picture.pixels[: len(picture.pixels) // 3])  # without the language's name
        self.assertEqual(len(looks), len(LANGUAGES))
        self.assertEqual(kiosk.log(), "")

    def test_a_new_language_is_one_file(self):
        english = (ASSETS / "languages/en.po").read_text()
        self.write(
            "theme/languages/nl.po", english.replace('msgstr "Be the first!', 'msgstr "Hup!')
        )
        dutch = self.script(*SMALL, settings={"kiosk.language": "NL-be"})
        self.assertEqual(dutch.status()["language"], "nl_BE")
        self.assertNotEqual(dutch.screenshot().digest(), self.script(*SMALL).screenshot().digest())
        self.assertEqual(dutch.log(), "")

    def test_a_language_with_no_font_is_not_offered_and_its_package_is_named(self):
        font = subprocess.check_output(["fc-match", "-f", "%{file}", "Quicksand:bold"], text=True)
        fonts = f"<fontconfig><dir>{os.path.dirname(font)}</dir><cachedir>{self.folder}</cachedir></fontconfig>"
        env = {"FONTCONFIG_FILE": str(self.write("fonts.conf", fonts))}
        settings = {"kiosk.language": "ja, de, ar, fr, es"}
        checked = self.check_config(settings, env=env)
        kiosk = self.script(settings=settings, env=env)
        kiosk.arrive()
        kiosk.choose("language")
        self.assertEqual(list(kiosk.status()["buttons"]), ["de", "fr", "es"])
        self.assertEqual(checked.returncode, 2)
        for said in (checked.stderr, kiosk.log()):
            self.assertRegex(said, r"ja\.po.*install fonts-vlgothic")
            self.assertRegex(said, r"ar\.po.*install fonts-dejavu-core")

    def test_an_unknown_language_is_named_and_english_is_used(self):
        checked = self.check_config({"kiosk.language": "xx"})
        self.assertEqual(checked.returncode, 2)
        self.assertIn("there is no xx.po; the languages are ar, de, en, es, fr, ja", checked.stderr)
        self.assertEqual(self.script(settings={"kiosk.language": "xx"}).status()["language"], "en")
        self.assertIn("language codes", self.check_config({"kiosk.language": "../de"}).stderr)


class Button(KioskTest):
    def test_there_is_none_for_one_language(self):
        kiosk = self.script(settings={"kiosk.language": "de"})
        kiosk.arrive()
        self.assertNotIn("language", kiosk.status()["buttons"])

    def test_between_two_it_switches_until_the_visitor_leaves(self):
        kiosk = self.script(settings={"kiosk.language": "fr, en"})
        kiosk.arrive()
        kiosk.choose("language", "stars")
        self.assertEqual(kiosk.until("play")["language"], "en")
        self.assertEqual(kiosk.until("attract", 200, 1)["language"], "fr")

    def test_a_reload_that_takes_the_language_away_spares_the_game(self):
        self.config.write_text("[kiosk]\nlanguage = en, de, fr\n")
        kiosk = self.script(*SMALL)
        kiosk.arrive()
        kiosk.choose("language", "fr", "sky")
        kiosk.until("play")
        self.config.write_text("[kiosk]\nlanguage = es\n")
        kiosk.do("reload")
        kiosk.do("wait 0.1")
        self.assertEqual((kiosk.screen(), kiosk.status()["language"]), ("play", "es"))
