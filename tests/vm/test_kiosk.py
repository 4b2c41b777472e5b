"""A visitor's whole path on the installed package, watched from outside the guest."""

from harness import VmTest, wait_for

# A screen takes no touch while it wipes in, which is 0.4 s, or 30 frames at the most.
WIPE_FRAMES = 40


def share_changed(before, after):
    pixels = range(0, len(before.rgb), 3 * 7)
    return sum(before.rgb[i : i + 3] != after.rgb[i : i + 3] for i in pixels) / len(pixels)


class Visit(VmTest):
    def assert_attract_mode_is_on_the_monitor(self):
        self.guest.wait_card()
        self.assertEqual(self.guest.wait_frames()["screen"], "attract")
        wait_for(lambda: len(self.guest.screen().colors()) > 1000, "a picture on the monitor")
        picture = self.guest.screen()
        self.assertEqual((picture.width, picture.height), (800, 600))
        wait_for(lambda: self.guest.screen() != picture, "the picture to move")

    def start_chase(self, panel):
        panel.tap(0.5, 0.5)
        self.guest.wait_screen("menu")
        self.guest.wait_frames(WIPE_FRAMES)
        menu = self.guest.screen()
        panel.tap_button("chase")
        self.assertEqual(self.guest.wait_screen("play")["game"], "chase")
        wait_for(lambda: share_changed(menu, self.guest.screen()) > 0.3, "the game to show")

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
        panel.run_at_a_cat(status)
        return status["screen"] != "play"

    def test_a_score_made_by_touch_outlasts_a_power_cut(self):
        self.assert_attract_mode_is_on_the_monitor()
        self.assertEqual(self.guest.ctl("scores", "chase")["scores"], [])

        panel = self.guest.touchscreen()
        self.start_chase(panel)
        self.assert_the_mouse_runs_to(panel, 0.85, 0.8)
        self.guest.wait_status(lambda status: status["score"] >= 2, "two seconds' survival")
        wait_for(lambda: self.run_at_the_cats(panel), "three catches")

        self.guest.wait_screen("name")
        self.guest.wait_frames(WIPE_FRAMES)
        for button in ("C", "A", "T", "done"):
            panel.tap_button(button)
        self.guest.wait_screen("scores")
        table = self.guest.ctl("scores", "chase")["scores"]
        self.assertEqual([row["name"] for row in table], ["CAT"])
        self.assertGreaterEqual(table[0]["score"], 2)

        self.guest.wait_disk()
        self.guest.cut_power()
        self.guest.boot()
        self.assert_attract_mode_is_on_the_monitor()
        self.assertEqual(self.guest.ctl("scores", "chase")["scores"], table)
