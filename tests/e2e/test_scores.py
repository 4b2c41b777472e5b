"""High scores: signing them, keeping them clean, and starting afresh."""

from harness import KioskTest, RecordsTest

ONE_GAME = {"game.enabled": "chase", "kiosk.idle_seconds": 30}


class Scores(KioskTest):
    def test_a_score_is_on_disk_before_game_over_shows_and_is_named_afterwards(self):
        kiosk = self.cabinet(settings=ONE_GAME)
        kiosk.do("play chase")
        score = kiosk.lose()["score"]
        kiosk.kill()

        kiosk = self.cabinet(settings=ONE_GAME)
        self.assertEqual([(s["name"], s["score"]) for s in kiosk.scores("chase")], [("", score)])
        kiosk.reach_name_screen()
        kiosk.tap_on(*"MIX", "erase", "A", "done")
        self.assertEqual(kiosk.screen(), "scores")
        kiosk.kill()

        kiosk = self.cabinet(settings=ONE_GAME)
        self.assertCountEqual([s["name"] for s in kiosk.scores("chase")], ["", "MIA"])
        self.assertEqual(len(kiosk.scores("chase today")), 2)

    def test_initials_can_be_typed(self):
        kiosk = self.script(settings=ONE_GAME)
        kiosk.reach_name_screen()
        for key in ("W", "E", "BACKSPACE", "A", "D", "ENTER"):
            kiosk.press(f"KEY_{key}")
        self.assertEqual(kiosk.scores("chase")[0]["name"], "WAD")

    def test_a_player_who_steered_with_wasd_picks_letters_with_it(self):
        kiosk = self.script(settings=ONE_GAME)
        kiosk.do("play chase")
        kiosk.press("KEY_D")
        kiosk.lose()
        kiosk.until("name")
        kiosk.pass_time(0.5)
        for key in "EDESEE":
            kiosk.press(f"KEY_{key}")
        self.assertEqual(kiosk.scores("chase")[0]["name"], "ABI")

    def test_half_a_name_is_kept_when_the_visitor_walks_away(self):
        kiosk = self.script(settings=ONE_GAME)
        kiosk.reach_name_screen()
        kiosk.tap_on("Z")
        kiosk.until(lambda s: s["still_there"], 31)
        kiosk.until("attract", 21)
        self.assertEqual(kiosk.scores("chase")[0]["name"], "Z")

    def test_each_difficulty_has_its_own_table(self):
        kiosk = self.cabinet(settings={"game.difficulty": "hard"})
        kiosk.do("play chase")
        kiosk.lose()
        self.assertEqual(len(kiosk.scores("chase")), 1)
        kiosk.close()
        self.assertEqual(self.cabinet().scores("chase"), [])

    def test_a_bot_counts_as_present_but_never_ranks(self):
        kiosk = self.script(settings={"kiosk.idle_seconds": 10})
        kiosk.do("play chase")
        kiosk.do("bot novice")
        end = kiosk.until(lambda s: s["screen"] != "play" or s["still_there"], 400, 1)
        self.assertEqual(end["screen"], "game-over")
        self.assertGreater(end["score"], 10)
        kiosk.until("scores", 6)
        self.assertEqual(kiosk.scores("chase"), [])

    def test_again_plays_the_same_game(self):
        kiosk = self.script()
        kiosk.reach_name_screen()
        kiosk.tap_on("done")
        kiosk.pass_time(0.5)
        kiosk.tap_on("again")
        status = kiosk.until("play", 4)
        self.assertEqual((status["game"], status["lives"]), ("chase", 3))


class Names(KioskTest):
    def test_rude_initials_and_the_operators_own_are_refused(self):
        kiosk = self.script(settings={"scores.banned": "b0b"})
        kiosk.reach_name_screen()
        kiosk.tap_on(*"ASS", *"BOB", *"FU", "done")
        self.assertEqual((kiosk.screen(), kiosk.names()), ("name", [""]))
        kiosk.tap_on(*"AMY", "done")
        self.assertEqual(kiosk.names(), ["AMY"])

    def test_extending_the_filter_cleans_the_board(self):
        kiosk = self.script()
        kiosk.sign("BOB")
        self.config.write_text("[scores]\nbanned = bob\n")
        kiosk.do("reload")
        self.assertEqual(kiosk.names(), [""])

    def test_three_taps_hide_an_entry_and_ban_its_name_and_one_undoes_it(self):
        kiosk = self.script()
        kiosk.sign("BOB")
        kiosk.do("service")
        kiosk.tap_on("scores", "chase", "best 1")
        self.assertEqual(kiosk.names(), [])
        kiosk.sign("BOB")
        self.assertEqual(kiosk.names(), [""])
        kiosk.do("service")
        kiosk.tap_on("scores", "undo")
        self.assertEqual(kiosk.names(), ["", "BOB"])
        kiosk.tap_on("reset", "reset")
        self.assertEqual(kiosk.names(), [])

    def test_a_badge_or_nothing_can_take_the_place_of_initials(self):
        kiosk = self.script(settings={"scores.names": "badge"})
        kiosk.reach_name_screen()
        kiosk.tap_on("frog")
        self.assertEqual((kiosk.screen(), kiosk.names()), ("scores", [":frog"]))

        kiosk = self.script(settings={"scores.names": "none"})
        kiosk.do("play chase")
        kiosk.lose()
        status = kiosk.until(lambda s: s["screen"] != "game-over")
        self.assertEqual((status["screen"], kiosk.names()), ("scores", [""]))


class Moderation(RecordsTest):
    def test_hiding_and_resetting_are_undone_in_turn(self):
        self.fill(scores=[(value, "ABC") for value in range(11, 0, -1)])
        kiosk = self.service()
        kiosk.do(f"hide {kiosk.scores('chase')[0]['id']}")
        self.assertEqual(self.values(kiosk), list(range(10, 0, -1)))
        kiosk.do("reset-scores sky")
        self.assertEqual(len(self.values(kiosk)), 10)
        kiosk.do("reset-scores all")
        self.assertEqual(self.values(kiosk), [])
        for best in (10, 10, 11):
            kiosk.do("undo")
            self.assertEqual(self.values(kiosk)[0], best)
        self.assert_refused(kiosk.ctl("undo"), "no hide or reset")

    def test_a_wrong_id_or_game_is_refused(self):
        self.fill(scores=[(5, "ABC")])
        kiosk = self.cabinet()
        for line in (
            "hide 2",
            "hide 1x",
            "hide -1",
            f"hide {'9' * 30}",
            "hide",
            "reset-scores pong",
        ):
            self.assertFalse(kiosk.ask(line)["ok"], line)
        self.assertEqual(self.values(kiosk), [5])


class Rollover(KioskTest):
    def rolling(self, period, moment):
        """The clock is set first, so that the real date plays no part."""
        kiosk = self.script()
        kiosk.do(f"clock {moment}")
        self.config.write_text(f"[scores]\nrollover = {period}\n")
        kiosk.do("reload")
        return kiosk

    def test_tables_roll_over_only_when_time_moves_on_into_a_new_period(self):
        kiosk = self.rolling("weekly", "2031-01-07 12:00")
        kiosk.sign("AMY")
        for moment in (
            "2031-01-12 23:58",
            "1970-01-01 00:10",
            "2030-06-01 12:00",
            "2031-01-08 09:00",
        ):
            kiosk.do(f"clock {moment}")
            self.assertEqual(kiosk.names(), ["AMY"], moment)
        kiosk.do("clock 2031-01-13 00:00")
        self.assertEqual(kiosk.names(), [])

    def test_tables_still_roll_over_after_the_clock_was_years_ahead(self):
        kiosk = self.rolling("daily", "2038-01-19 12:00")
        kiosk.do("clock 2031-01-07 12:00")
        kiosk.sign("AMY")
        kiosk.do("clock 2031-01-08 00:00")
        self.assertEqual(kiosk.names(), [])
