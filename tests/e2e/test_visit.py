"""How a visit begins, and how it ends when the visitor leaves."""

from harness import GAMES, KioskTest


def pages_seen(kiosk, seconds):
    seen = []
    for _ in range(seconds):
        status = kiosk.status()
        page = (status["screen"], status.get("page"), status.get("game"))
        if page not in seen[-1:]:
            seen.append(page)
        kiosk.pass_time(1)
    return seen


class Attract(KioskTest):
    def test_shows_the_title_then_each_enabled_games_demo_and_table(self):
        kiosk = self.script(settings={"game.enabled": "sky, chase"})
        self.assertEqual(
            [page[1:] for page in pages_seen(kiosk, 90)[:7]],
            [("title", None), ("demo", "sky"), ("scores", "sky")]
            + [("title", None), ("demo", "chase"), ("scores", "chase"), ("title", None)],
        )

    def test_demos_leave_no_scores(self):
        kiosk = self.script()
        self.assertEqual({page[0] for page in pages_seen(kiosk, 400)}, {"attract"})
        for game in GAMES:
            self.assertEqual(kiosk.scores(game), [])

    def test_any_touch_leaves_at_once_and_presses_nothing_else(self):
        kiosk = self.script()
        kiosk.tap(5, 5)
        door = kiosk.button("kitchen")
        for page in ("title", "demo", "scores"):
            kiosk.until(lambda s: s["screen"] == "attract" and s["page"] == page, 200, 0.5)
            kiosk.do("touch 1 %d %d" % door)
            self.assertEqual(kiosk.screen(), "menu")
            kiosk.pass_time(0.05)
            kiosk.do("touch 2 %d %d" % door)
            kiosk.pass_time(1)
            kiosk.do("lift 1")
            kiosk.do("lift 2")
            kiosk.pass_time(1)
            self.assertEqual(kiosk.screen(), "menu")

    def test_the_menu_follows_game_enabled(self):
        kiosk = self.script(settings={"game.enabled": "stars, chase, sky"})
        kiosk.tap(5, 5)
        buttons = kiosk.status()["buttons"]
        del buttons["slow"]
        self.assertEqual(sorted(buttons, key=lambda b: buttons[b]["x"]), ["stars", "chase", "sky"])

    def test_with_one_game_there_is_no_menu(self):
        kiosk = self.script(settings={"game.enabled": "paddock"})
        kiosk.tap(5, 5)
        self.assertEqual(kiosk.screen(), "hint")
        self.assertEqual(kiosk.until("play")["game"], "paddock")


class TimeOuts(KioskTest):
    def test_one_touch_and_no_more_leads_back_to_attract_mode(self):
        for enabled in ("all", *GAMES):
            kiosk = self.script(settings={"game.enabled": enabled})
            kiosk.tap(5, 5)
            kiosk.until("attract", 180, 1)

    def test_a_game_left_alone_asks_first_and_waits_20_seconds(self):
        kiosk = self.script(settings={"kiosk.idle_seconds": 10, "game.difficulty": "easy"})
        kiosk.do("play kitchen")
        asked = kiosk.until(lambda s: s["still_there"], 11)
        kiosk.pass_time(19.5)
        waiting = kiosk.status()
        self.assertEqual((waiting["screen"], waiting["things"]), ("play", asked["things"]))
        self.assertEqual(waiting["rage"], asked["rage"])
        kiosk.pass_time(1)
        self.assertEqual(kiosk.screen(), "attract")

    def test_a_touch_answers_the_question_and_the_game_goes_on(self):
        kiosk = self.script(settings={"kiosk.idle_seconds": 10, "game.difficulty": "easy"})
        kiosk.do("play kitchen")
        asked = kiosk.until(lambda s: s["still_there"], 11)
        kiosk.tap(640, 400)
        kiosk.pass_time(1)
        status = kiosk.status()
        self.assertFalse(status["still_there"])
        self.assertNotEqual(status["things"], asked["things"])

    def test_leaving_takes_a_one_second_hold(self):
        kiosk = self.script()
        for hold, release in (
            ("touch 0 {} {}", "lift 0"),
            ("key KEY_BACKSPACE down", "key KEY_BACKSPACE up"),
            ("key BTN_LEFT down", "key BTN_LEFT up"),
        ):
            kiosk.do("play chase")
            home = kiosk.button("home")
            kiosk.do("point %d %d" % home)
            for seconds, screen in ((0.9, "play"), (0.9, "play"), (1.1, "menu")):
                kiosk.do(hold.format(*home))
                kiosk.pass_time(seconds)
                kiosk.do(release)
                self.assertEqual(kiosk.screen(), screen, hold)

    def test_dragging_onto_the_home_button_does_not_leave(self):
        kiosk = self.script()
        kiosk.do("play chase")
        kiosk.do("touch 0 600 400")
        kiosk.do("touch 0 %d %d" % kiosk.button("home"))
        kiosk.pass_time(2)
        self.assertEqual(kiosk.screen(), "play")
