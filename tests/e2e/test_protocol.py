"""Holds docs/protocol.md to a real server, from the folder that HOPLINE_BIN names."""

import re
import socket
import ssl
import threading
import time
import unittest
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import wire
from streams import StreamTest
from wire import Kind

DOC = Path(__file__).resolve().parents[2] / "docs" / "protocol.md"
LONGEST_LIFE = 60  # seconds; killing the server ends every wait on it
SEED = 300
RUN_OVER = 3
HOLD_UP = [wire.run(2), wire.run(1, held=wire.UP, pressed=wire.UP), wire.run(117, held=wire.UP)]


def worked_example() -> dict[str, bytes]:
    """The bytes under each label of the page's example."""
    block = DOC.read_text().split("## A worked example")[1].split("```")[1]
    parts: dict[str, bytes] = {}
    label = ""
    for new_label, digits in re.findall(r"^(\w*) +((?:[0-9a-f]{2} )+) ", block, re.MULTILINE):
        label = new_label or label
        parts[label] = parts.get(label, b"") + bytes.fromhex(digits)
    return parts


def snapshot_where(channel: wire.Channel, holds: Callable[[wire.Snapshot], bool]) -> wire.Snapshot:
    deadline = time.monotonic() + wire.PATIENCE
    while time.monotonic() < deadline:
        snapshot = wire.Snapshot(channel.expect(Kind.SNAPSHOT))
        if holds(snapshot):
            return snapshot
    raise TimeoutError("no such snapshot came")


class WorkedExampleTest(unittest.TestCase):
    def test_frames_are_as_printed(self) -> None:
        self.assertEqual(wire.make_private_room("classic", SEED), worked_example()["Join"])
        self.assertEqual(wire.inputs(1, 0, 0, HOLD_UP), worked_example()["Inputs"])

    def test_datagram_is_as_printed(self) -> None:
        example = worked_example()
        self.assertEqual(wire.seal(bytes(range(16)), 0x01020304, 1, example["Inputs"]), example["Datagram"])

    def test_state_means_what_is_printed(self) -> None:
        player = wire.Player(2688, 0, 0, 63, 0, 4, 0, 0, furthest=0, crossings=0, deaths=0, score=0)
        expected = wire.State(False, 0, [player], [wire.Run(0, 1, 0, 0, 0, 0)], wire.Race(0, 0, 0, []))
        self.assertEqual(wire.State.decode(worked_example()["State"]), expected)


class ServerTest(StreamTest):
    def setUp(self) -> None:
        super().setUp()
        self.server = self.start_server()
        self.address = ("127.0.0.1", self.server.port)

        watchdog = threading.Timer(LONGEST_LIFE, self.server.process.kill)
        watchdog.start()
        self.addCleanup(watchdog.cancel)
        self.addCleanup(self.assert_stops_cleanly)

    def assert_stops_cleanly(self) -> None:
        self.server.process.terminate()
        self.assertEqual(self.server.process.wait(), 0, self.server.log.read_text())

    def greet_on_udp(self) -> tuple[wire.Stream, wire.Datagrams]:
        stream = self.connect(self.server)
        udp = self.enterContext(closing(wire.Datagrams(self.address, self.say_hello(stream))))
        self.assertEqual(udp.prove_path(stamp=1234), 1234)
        stream.send(wire.frame(Kind.USE_UDP, wire.uint(True)))
        return stream, udp

    def closing_refusal(self, frames: bytes) -> wire.Refusal:
        stream = self.connect(self.server)
        stream.send(frames)
        refusal = wire.Refusal(stream.expect(Kind.REFUSAL))
        self.assertRaises((ConnectionError, ssl.SSLEOFError), stream.receive)
        return refusal

    def test_only_the_links_fingerprint_is_trusted(self) -> None:
        self.greet(self.server)
        with self.assertRaisesRegex(wire.WrongKey, self.server.fingerprint):
            wire.Stream(self.address, "0" * 32)

    def test_example_plays_a_classic_game_over_udp(self) -> None:
        stream, udp = self.greet_on_udp()
        stream.send(worked_example()["Join"])
        start = wire.MatchStart(stream.expect(Kind.MATCH_START))
        self.assertEqual((start.match, start.mode, start.seed, start.seat), (1, "classic", SEED, 0))
        first = wire.Snapshot(udp.expect(Kind.SNAPSHOT))
        self.assertEqual((first.tick, first.alone, first.state), (0, True, worked_example()["State"]))
        self.assertLess(first.clock_ms, 0)

        udp.send(worked_example()["Inputs"])
        taken = snapshot_where(udp, lambda snapshot: snapshot.inputs_ahead > 0)
        self.assertEqual((taken.tick + taken.inputs_ahead, taken.absences), (120, 0))
        end = wire.MatchEnd(stream.expect(Kind.MATCH_END))
        state = wire.State.decode(end.state)
        self.assertEqual((end.tick, state.tick, state.finished, state.runs[0].lives), (20, 20, True, 0))
        frog = state.players[0]
        self.assertEqual((frog.row, frog.phase, frog.deaths, frog.score), (2, RUN_OVER, 1, 10))

    def test_a_seat_alone_pauses_and_restarts_the_clock(self) -> None:
        stream = self.greet(self.server)
        stream.send(wire.make_private_room("classic", SEED) + wire.pause(match=1, on=True, tick=0))
        self.assertEqual(snapshot_where(stream, lambda snapshot: snapshot.waiting == 1).restarts, 0)
        stream.send(wire.pause(match=1, on=False, tick=0))
        self.assertEqual(snapshot_where(stream, lambda snapshot: snapshot.waiting == 0).restarts, 1)

    def test_room_view_shows_the_maker_as_host(self) -> None:
        stream = self.greet(self.server)
        stream.send(wire.make_private_room("race", SEED))
        joined = wire.Joined(stream.expect(Kind.JOINED))
        view = wire.RoomView(stream.expect(Kind.ROOM_VIEW))
        self.assertEqual((view.code, view.host, view.options), (joined.room, joined.member, [3, 3]))
        self.assertEqual([(each.player, each.bot) for each in view.members], [(("Wire", 0), None)])
        self.assertIsNone(view.starts_in_seconds)

    def test_rejoin_takes_over_the_seat(self) -> None:
        old = self.greet(self.server)
        old.send(wire.make_private_room("classic", SEED))
        joined = wire.Joined(old.expect(Kind.JOINED))
        start = wire.MatchStart(old.expect(Kind.MATCH_START))
        new = self.greet(self.server)
        new.send(wire.frame(Kind.REJOIN, wire.text(joined.room), joined.token))
        self.assertEqual(wire.MatchStart(new.expect(Kind.MATCH_START)).id, start.id)
        self.assertEqual(wire.Snapshot(new.expect(Kind.SNAPSHOT)).state, worked_example()["State"])
        self.assertEqual(wire.Refusal(old.expect(Kind.REFUSAL)).reason, "replaced")

    def test_unknown_types_are_skipped_on_both_channels(self) -> None:
        channels: tuple[wire.Channel, ...] = self.greet_on_udp()
        for channel in channels:
            channel.send(wire.frame(200, b"\xff" * 40) + wire.ping(7))
            self.assertEqual(channel.expect(Kind.PONG).uint(), 7)

    def test_appended_fields_are_skipped(self) -> None:
        stream = self.connect(self.server)
        stream.send(wire.hello(appended=wire.text("from a later release")) + wire.ping(7))
        self.assertEqual(wire.Welcome(stream.expect(Kind.WELCOME)).version, 1)
        self.assertEqual(stream.expect(Kind.PONG).uint(), 7)

    def test_wrong_version_is_refused_naming_both(self) -> None:
        release = self.say_hello(self.connect(self.server)).release
        refusal = self.closing_refusal(wire.hello(oldest=41, newest=42, release="99.0.0"))
        self.assertEqual(refusal.reason, "version")
        for part in (release, "1 to 2", "99.0.0", "41 to 42"):
            self.assertIn(part, refusal.text)

    def test_bad_frames_are_refused(self) -> None:
        for frames, reason in (
            (b"\0", "malformed"),
            (wire.uint(2049), "frame_too_large"),
            (wire.frame(Kind.HELLO, wire.uint(1)), "malformed"),
            (wire.ping(1), "malformed"),
            (wire.hello() * 2, "malformed"),
        ):
            with self.subTest(frames=frames.hex()):
                self.assertEqual(self.closing_refusal(frames).reason, reason)

    def test_search_is_answered(self) -> None:
        self.greet(self.server)
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as udp:
            udp.settimeout(wire.PATIENCE)
            udp.sendto(wire.SEARCH_QUESTION, self.address)
            kind, body = wire.Reader(udp.recv(1200)).frame()
        beacon = wire.Beacon(body)
        self.assertEqual((kind, beacon.players, beacon.needs_password), (Kind.BEACON, 1, False))


if __name__ == "__main__":
    unittest.main()
