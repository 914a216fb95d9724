"""Dates, numbers and messages as people type them into a query or a command line."""

import json
import urllib.error

from programs import BIN, ProgramTest, Server

BOT = BIN / "hopline-bot"


class TypedValuesTest(ProgramTest):
    def complaint(self, server: Server, query: str) -> str:
        with self.assertRaises(urllib.error.HTTPError) as raised:
            server.api(query)
        with raised.exception as answer:
            self.assertEqual(answer.code, 400)
            return str(json.load(answer)["error"])

    def test_a_query_takes_an_iso_date_and_names_what_it_wants(self) -> None:
        server = self.start_server("--http-port", 0)
        for day in ["2026-12-25", "20261225"]:
            self.assertEqual(server.api(f"leaderboard?mode=daily&day={day}"), [])

        for query, complaint in {
            "leaderboard?day=2026-02-30": "day must be a date that exists, written as YYYY-MM-DD or YYYYMMDD",
            "matches?before=2026-12-25": "before must be the id of a match, such as 120",
            "matches?limit=all": "limit must be a number of matches from 1 to 200",
            "matches?page=0": "page must be a page number from 1 to 10000",
        }.items():
            self.assertEqual(self.complaint(server, query), complaint)

    def test_a_bad_number_is_explained_with_no_limit_of_a_type(self) -> None:
        self.assert_fails_clearly('"2026-12-25" is not a whole number from 0 up, in digits', BOT, "--seed", "2026-12-25")
        self.assert_fails_clearly("is too large a number", BOT, "--seed", 2**64)
        self.assert_fails_clearly('"0" is not a whole number from 1 to 10000', BOT, "--count", 0)
        self.assert_fails_clearly('"nan" is not a number of seconds', BOT, "--seconds", "nan")

    def test_an_unquoted_message_is_told_to_take_quotes(self) -> None:
        self.assert_fails_clearly('"me: hopline://127.0.0.1/RACE" was not expected (text with spaces needs quotes',
                                  BOT, "Join", "me:", "hopline://127.0.0.1/RACE")
