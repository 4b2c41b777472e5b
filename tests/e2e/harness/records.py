"""Tests that begin with scores and books already in the database."""

import json
from datetime import date, timedelta

from .case import KioskTest


def day(ago):
    return date.today() - timedelta(days=ago)


class RecordsTest(KioskTest):
    def fill(self, scores=(), hours=(), credits=0):
        """Gives the state folder a past: scores as (value, name), hours as (days ago, ...)."""
        self.cabinet().close()
        with self.open_database() as db:
            db.execute("INSERT OR IGNORE INTO boards VALUES (1, 'chase', 'normal', 0)")
            db.executemany(
                "INSERT INTO scores VALUES (NULL, NULL, 1, ?, 0, 0, 19700101, ?, 0)", scores
            )
            rows = [(int(f"{day(ago):%Y%m%d}"), *rest) for ago, *rest in hours]
            db.executemany("INSERT INTO hours VALUES (?, ?, ?, ?, ?)", rows)
            db.execute(
                "REPLACE INTO totals SELECT game, figure, sum(amount), 0 FROM hours GROUP BY 1, 2"
            )
            db.execute("UPDATE till SET credits = ?", (credits,))

    def values(self, kiosk):
        return [score["score"] for score in kiosk.scores("chase")]

    def assert_refused(self, result, words):
        self.assertEqual(result.returncode, 1, result)
        self.assertIn(words, json.loads(result.stdout)["error"])
