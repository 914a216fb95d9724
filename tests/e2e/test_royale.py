"""A hundred real clients finish a royale while two hundred watch. HOPLINE_WHOLE_ROYALE has them play it in earnest."""

import os
import subprocess
from pathlib import Path
from typing import Any

from programs import BIN, ProgramTest, result_lines, wait_for

ROYALE = ["--game", "trail", "--mode", "royale", "--room-size", 100]
CARRIAGES: dict[str, list[str]] = {"udp": [], "tcp": ["--tcp"], "websocket": ["--websocket"]}


class Royale(ProgramTest):
    def script_of(self, hops: int) -> list[object]:
        """Frogs that stop at different rows are caught at different ticks, within half a minute."""
        if os.environ.get("HOPLINE_WHOLE_ROYALE"):
            return []

        script = self.folder / f"{hops}.txt"
        script.write_text("".join(f"{20 * hop} up\n" for hop in range(hops)))
        return ["--script", script]

    def start_crowd(self, *arguments: object) -> tuple["subprocess.Popen[str]", Path]:
        """Its lines go to a file, since there are more than a pipe holds."""
        lines = self.folder / f"lines-{len(list(self.folder.glob('lines-*')))}"
        with lines.open("w") as stream:
            return self.start(BIN / "hopline-bot", *arguments, stdout=stream), lines

    def lines_of(self, crowds: list[tuple["subprocess.Popen[str]", Path]]) -> list[dict[str, Any]]:
        self.assertEqual([process.wait(timeout=420) for process, _ in crowds], [0] * len(crowds))
        return [line for _, lines in crowds for line in result_lines(lines.read_text())]

    def test_a_hundred_finish_while_two_hundred_watch(self) -> None:
        server = self.start_server("--http-port", 0, "--max-per-address", 400, "--data-dir", self.folder / "data")
        room = f"{server.address}/CROWD"

        players = [self.start_crowd(room, *ROYALE, "--count", count, *flags, *self.script_of(hops))
                   for hops, (count, flags) in enumerate(zip([50, 25, 25], CARRIAGES.values()))]
        wait_for("the match", lambda: any(each["playing"] for each in server.api("rooms")))
        watchers = [self.start_crowd(room, "--watch", "--count", count, *flags)
                    for count, flags in zip([120, 39, 39, 2], [*CARRIAGES.values(), ["--whole-snapshots"]])]
        wait_for("the spectators", lambda: server.metrics()["hopline_spectators"] == 200)
        self.assertEqual(len(server.api("rooms")[0]["players"]), 100)

        played, watched = self.lines_of(players), self.lines_of(watchers)
        match = wait_for("the record", lambda: server.api("matches"))[0]

        self.assertEqual(sorted(line["seat"] for line in played), list(range(100)))
        self.assertEqual({line["transport"] for line in played}, set(CARRIAGES))
        self.assertEqual({line["outcome"] for line in played}, {"won", "lost"})
        self.assertEqual([line["outcome"] for line in watched], ["watched"] * 200)
        self.assertEqual({line["hash"] for line in played + watched}, {match["hash"]})

        winners = {line["seat"] for line in played if line["outcome"] == "won"}
        self.assertEqual(len(match["seats"]), 100)
        self.assertEqual({seat["seat"] for seat in match["seats"] if seat["place"] == 1}, winners)
        self.assertGreater(server.metrics()["hopline_large_states_total"], 200)

        replay = self.folder / "crowd.hopreplay"
        replay.write_bytes(server.get(match["replay"]))
        checked = result_lines(self.output(BIN / "hopline", "replay", "--check", replay))
        self.assertEqual([line["hash"] for line in checked], [match["hash"]] * 100)
        print(f"{match['ticks']} ticks, {sum(line['corrections'] for line in played)} corrections, "
              f"a replay of {replay.stat().st_size} bytes")
