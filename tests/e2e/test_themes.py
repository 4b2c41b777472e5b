"""An operator's folder of pictures, sounds, colours, words and levels."""

import shutil
import subprocess
import wave

from harness import ASSETS, KioskTest

SMALL = ("--size", "640x360")
LOGO = (232, 69)  # on the title page
MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)
LEVEL = "patience: 40\n\n.........\n.C.....M.\n.........\n.........\n.........\n"


class ThemeTest(KioskTest):
    def picture(self, name, colour, size="300x100", *options):
        path = self.write(f"theme/pictures/{name}.png", "")
        subprocess.run(["convert", "-size", size, f"xc:{colour}", *options, path], check=True)
        return path

    def sound(self, name, seconds, level=9000):
        with wave.open(str(self.write(f"theme/sounds/{name}.wav", "")), "wb") as file:
            file.setparams((1, 2, 8000, 0, "NONE", ""))
            file.writeframes(level.to_bytes(2, "little") * int(8000 * seconds))


class Overrides(ThemeTest):
    def test_any_ordinary_png_stands_in_and_a_reload_reads_it_again(self):
        kiosk = self.script(*SMALL)
        for colour, expected, size, options in (
            ("magenta", MAGENTA, "3x1", "-type Palette"),
            ("white", (255, 255, 255), "500x500", "-type Grayscale"),
            ("cyan", CYAN, "900x300", "-define png:format=png48"),
            ("magenta", MAGENTA, "3000x40", "-interlace PNG"),
        ):
            self.picture("kiosk/logo", colour, size, *options.split())
            kiosk.do("reload")
            self.assertEqual(kiosk.screenshot().at(*LOGO), expected, options)
        self.assertEqual(kiosk.status()["theme"], "ok")

    def test_slides_take_turns_in_order_and_a_touch_leaves_them(self):
        photo = self.picture("slides/10", "cyan")
        photo.rename(photo.with_suffix(".PNG"))
        self.picture("slides/2 Café", "magenta")
        self.write("theme/pictures/slides/5.png", "broken")
        self.write("theme/theme.conf", "[attract]\nslide_seconds = 4\n")
        kiosk = self.script(*SMALL)
        kiosk.until(lambda status: status["page"] == "slide", step=0.5)
        kiosk.pass_time(1)
        self.assertEqual(kiosk.screenshot().at(320, 180), MAGENTA)
        kiosk.pass_time(4)
        self.assertEqual(kiosk.screenshot().at(320, 180), CYAN)
        kiosk.pass_time(4)
        self.assertEqual(kiosk.status()["page"], "title")
        kiosk.until(lambda status: status["page"] == "slide", step=0.5)
        kiosk.arrive()
        self.assertEqual(kiosk.screen(), "menu")

    def test_colours_title_and_words_each_change_the_screen(self):
        kiosk = self.script(*SMALL)
        looks = [kiosk.screenshot().digest()]
        for name, text in (
            ("theme.conf", "[attract]\ntitle = Hall #3; east\n"),
            ("languages/en.po", 'msgid "Be the first!"\nmsgstr "Go on, 100%s!"\n'),
            ("theme.conf", '\ufeff[Colors]\r\n  CREAM = "#00ffff" # cool\r\nred_shade=000000'),
        ):
            self.write(f"theme/{name}", text)
            kiosk.do("reload")
            self.assertEqual(kiosk.status()["theme"], "ok")
            self.assertNotIn(kiosk.screenshot().digest(), looks, text)
            looks.append(kiosk.screenshot().digest())
        self.assertEqual(kiosk.screenshot().at(547, 285), CYAN)

    def test_a_sound_stands_in_until_a_reload_takes_it_away(self):
        self.sound("start", 0.5, level=0)
        self.sound("tune/kiosk", 1, level=0)
        heard = self.folder / "heard.wav"
        kiosk = self.script("--sound-file", heard)
        kiosk.arrive()
        self.assertEqual(set(heard.read_bytes()[44:]), {0})
        shutil.rmtree(self.folder / "theme")
        kiosk.do("reload")
        kiosk.arrive()
        self.assertGreater(len(set(heard.read_bytes()[44:])), 100)

    def test_a_level_stands_in_and_a_reload_spares_the_game(self):
        level = self.write("theme/levels/kitchen/2.txt", LEVEL)
        kiosk = self.script(*SMALL)
        kiosk.do("play kitchen 2")
        level.unlink()
        kiosk.do("reload")
        kiosk.do("wait 0.1")
        self.assertEqual(len(kiosk.things("mouse")), 1)
        kiosk.do("play kitchen 2")
        self.assertGreater(len(kiosk.things("mouse")), 1)

    def test_the_example_has_no_fault_and_shows(self):
        settings = {"theme.folder": ASSETS / "themes/harbour", "kiosk.language": "en, de"}
        self.assertEqual(self.check_config(settings).stderr, "")
        ours, theirs = self.script(*SMALL), self.script(*SMALL, settings=settings)
        red, _, blue = ours.screenshot().at(5, 120)
        self.assertGreater(red, blue / 3)
        red, _, blue = theirs.screenshot().at(5, 120)
        self.assertLess(red, blue / 3)
        self.assertEqual(theirs.screenshot().at(547, 285), (0xF2, 0xFB, 0xFF))
        theirs.until(lambda status: status["page"] == "slide", step=0.5)
        theirs.pass_time(1)
        self.assertEqual(theirs.screenshot().at(320, 340), (0x16, 0x73, 0xB1))


class Faults(ThemeTest):
    def test_each_broken_file_is_named_and_ours_is_used(self):
        ours = self.script(*SMALL).screenshot().digest()
        logo = self.picture("kiosk/logo", "magenta")
        logo.write_bytes(logo.read_bytes()[:-150])
        self.picture("kiosk/hero", "magenta", "8193x1")
        self.picture("kiosk/lgoo", "magenta")
        self.write("theme/pictures/kiosk/cat.jpg", "")
        self.write("theme/Sounds/pop.wav", "")
        self.write("theme/sounds/start.wav", "no sound")
        self.sound("pop", 11)
        self.write("theme/levels/kitchen/1.txt", LEVEL.replace("C", "."))
        self.write("theme/levels/kitchen/8.txt", LEVEL)
        self.write("theme/languages/en.po", 'msgid "Be the first!"\nmsgstr "\U0010fffd"\n')
        self.write("theme/languages/de.po", 'msgid "Today\nmsgstr ""\n')
        self.write("theme/languages/fr.po", 'msgid "Tody"\nmsgstr "Hier"\n')
        self.write("theme/theme.conf", "[colours]\ncream = #333333\nmauve = #123456\nred = dark\n")
        self.write("theme/README.txt", "Notes are no fault.")
        self.write("theme/pictures/.DS_Store", "")
        named = (
            r"kiosk/logo\.png: ",
            r"kiosk/hero\.png: .*8192",
            r"nothing is called kiosk/lgoo",
            r"cat\.jpg: a picture is a PNG",
            r"Sounds: a theme holds",
            r"start\.wav: ",
            r"pop\.wav: an effect lasts at most 10",
            r"kitchen/1\.txt: ",
            r"no level is called kitchen/8",
            r"en\.po: no installed font .*our words are used",
            r"de\.po:\d: ",
            r'fr\.po: no phrase reads "Tody"',
            r"theme\.conf: ink on cream has a contrast of 1\.2",
            r"theme\.conf:3: unknown colour 'mauve'",
            r'theme\.conf:4: "dark" is not a colour',
        )
        checked = self.check_config()
        kiosk = self.script(*SMALL)
        self.assertNotEqual(kiosk.status()["theme"], "ok")
        self.assertEqual((checked.returncode, len(checked.stderr.splitlines())), (2, len(named)))
        for pattern in named:
            self.assertRegex(checked.stderr, pattern)
            self.assertRegex(kiosk.log(), pattern)
        self.assertEqual(kiosk.screenshot().digest(), ours)
        kiosk.do("play kitchen")
        self.assertGreater(len(kiosk.things("mouse")), 1)

    def test_a_running_kiosk_names_a_broken_slide_at_the_start_and_after_a_reload(self):
        def spoil(name):
            slide = self.picture(f"slides/{name}", "cyan")
            slide.write_bytes(slide.read_bytes()[:-150])
            return slide

        first = spoil("first")
        kiosk = self.service(*SMALL)
        kiosk.until(lambda status: "first.png" in status["theme"])
        first.unlink()
        spoil("second")
        kiosk.do("reload")
        kiosk.until(lambda status: "second.png" in status["theme"])
        self.assertEqual(kiosk.log().count("it is not used"), 2)

    def test_a_folder_that_is_not_there_is_named(self):
        checked = self.check_config({"theme.folder": "Thème d'été"})
        self.assertEqual(checked.returncode, 2)
        self.assertIn(f"{self.folder}/Thème d'été: No such file", checked.stderr)

    def test_one_bad_level_of_our_own_stops_nothing(self):
        self.use_own_assets()
        self.write("assets/levels/kitchen/1.txt", "?")
        for arguments, status in ((["check-config"], 2), (["--script", "-"], 0)):
            result = self.run_program(*arguments, input="play kitchen\nskip 1\n")
            self.assertEqual(result.returncode, status)
            self.assertRegex(result.stderr, r"kitchen/1\.txt: .*another level is played")
