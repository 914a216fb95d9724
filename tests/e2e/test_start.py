"""What a build on another system must show. It needs no display, and nothing but Python's own library."""

import sqlite3
from contextlib import closing

from programs import BIN, ProgramTest, result_lines, wait_for
from replay_hashes import V1_HASHES, V1_REPLAYS


class StartTest(ProgramTest):
    def test_the_game_starts_plays_and_keeps_the_run(self) -> None:
        no_devices = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        game = self.start(BIN / "hopline", "play", "runner", "--seed", 1, "--data-dir", self.folder, env=no_devices)

        def kept_runs() -> list[tuple[str]]:
            self.assertIsNone(game.poll())
            try:
                with closing(sqlite3.connect(f"file:{self.folder}/profile.sqlite?mode=ro", uri=True)) as profile:
                    return profile.execute("SELECT game FROM runs").fetchall()
            except sqlite3.OperationalError:  # the game has yet to make it
                return []

        # Nobody steers, so the runner soon crashes.
        self.assertEqual(wait_for("the run's end", kept_runs), [("runner",)])

    def test_a_bot_plays_on_the_server(self) -> None:
        [line] = self.results(self.start_bot(self.start_server().address, "--mode", "classic", "--seed", 7))
        self.assertEqual((line["outcome"], line["transport"]), ("won", "udp"))

    def test_the_first_releases_replays_give_their_hashes(self) -> None:
        checked = {file.name: result_lines(self.output(BIN / "hopline", "replay", "--check", file)) for file in V1_REPLAYS}
        self.assertEqual({name: lines[0]["hash"] for name, lines in checked.items()}, V1_HASHES)
