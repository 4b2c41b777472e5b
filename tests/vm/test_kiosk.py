"""A visitor's whole path on the installed package, watched from outside the guest."""

from harness import VmTest, wait_for


def share_changed(before, after):
    pixels = range(0, len(before.rgb), 3 * 7)
    return sum(before.rgb[i : i + 3] != after.rgb[i : i + 3] for i in pixels) / len(pixels)


class Visit(VmTest):
    def wait_screen(self, name):
        return self.guest.wait_status(lambda status: status["screen"] == name, name)

    def tap_button(self, panel, name):
        status = self.guest.status()
        button, display = status["buttons"][name], status["display"]
        panel.tap(button["x"] / display["width"], button["y"] / display["height"])

    def assert_attract_mode_is_on_the_monitor(self):
        status = self.guest.wait_status(lambda status: status["frames"] > 0, "a frame")
        self.assertEqual((status["screen"], status["display"]["backend"]), ("attract", "drm"))
        wait_for(lambda: len(self.guest.screen().colors()) > 1000, "a picture on the monitor")
        picture = self.guest.screen()
        self.assertEqual((picture.width, picture.height), (800, 600))
        wait_for(lambda: self.guest.screen() != picture, "the picture to move")
        return picture

    def start_chase(self, panel):
        panel.tap(0.5, 0.5)
        if self.guest.wait_status(lambda status: status["screen"] != "attract")["screen"] == "menu":
            # A new screen ignores its first moments of touch.
            wait_for(lambda: self.tap_menu(panel), "the menu to take the choice")
        self.assertEqual(self.wait_screen("play")["game"], "chase")

    def tap_menu(self, panel):
        if self.guest.status()["screen"] != "menu":
            return True
        self.tap_button(panel, "chase")
        return False

    def assert_the_mouse_runs_to(self, panel, x, y):
        def arrived(status):
            (mouse,) = (thing for thing in status["things"] if thing["kind"] == "player")
            field = status["field"]
            return abs(mouse["x"] / field["w"] - x) < 0.02 and abs(mouse["y"] / field["h"] - y) < 0.02

        panel.touch(x, y)
        self.guest.wait_status(arrived, "the mouse to reach the finger")
        panel.lift()

    def run_at_the_cats(self, panel):
        """True once the game is over."""
        status = self.guest.status()
        if status["screen"] != "play":
            return True
        for cat in [thing for thing in status["things"] if thing["kind"] == "cat"][:1]:
            panel.tap(cat["x"] / status["field"]["w"], cat["y"] / status["field"]["h"])
        return False

    def test_a_score_made_by_touch_outlasts_a_power_cut(self):
        attract = self.assert_attract_mode_is_on_the_monitor()
        self.assertEqual(self.guest.ctl("scores", "chase")["scores"], [])

        panel = self.guest.touchscreen()
        self.start_chase(panel)
        self.assert_the_mouse_runs_to(panel, 0.85, 0.8)
        wait_for(lambda: share_changed(attract, self.guest.screen()) > 0.3, "the game to show")
        self.guest.wait_status(lambda status: status["score"] >= 2, "two seconds' survival")
        wait_for(lambda: self.run_at_the_cats(panel), "three catches")

        self.wait_screen("name")
        self.guest.wait_status(lambda status: status["held"] == 0)
        for button in ("C", "A", "T", "done"):
            self.tap_button(panel, button)
        self.wait_screen("scores")
        table = self.guest.ctl("scores", "chase")["scores"]
        self.assertEqual([row["name"] for row in table], ["CAT"])
        self.assertGreaterEqual(table[0]["score"], 2)

        self.guest.cut_power()
        self.guest.boot()
        self.assert_attract_mode_is_on_the_monitor()
        self.assertEqual(self.guest.ctl("scores", "chase")["scores"], table)
