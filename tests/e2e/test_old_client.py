"""wire.py, a frozen client of protocol 1, beside today's bots on today's server."""

import xxhash

import wire
from programs import wait_for
from streams import StreamTest
from wire import Kind

JOIN_OR_MAKE, WATCH = 1, 3
ROOM = "POND"
ONE_SHORT_ROUND = ["--mode", "race", "--option", "rounds=1", "--option", "crossings=1"]
HORIZON = 120
LEFT = 4
CHOOSE_GAME = 18


def state_hash(state: bytes, seed: int) -> str:
    return xxhash.xxh3_64_hexdigest(state, seed)


def join(intent: int, room: str, start_at: int = 0) -> bytes:
    """For a race of one round and one crossing."""
    game = wire.text("crossing") + wire.text("race")
    private, bots, options = wire.uint(False), wire.uint(0), wire.listed([wire.sint(1), wire.sint(1)])
    return wire.frame(Kind.JOIN, wire.uint(intent), wire.text(room), game, wire.optional(None), private,
                      wire.uint(start_at), bots, options)


class Player:
    """Hops left once, and then sits, keeping its inputs as far ahead as it may."""

    def __init__(self, stream: wire.Stream) -> None:
        self.stream = stream
        self.start = wire.MatchStart(stream.expect(Kind.MATCH_START))

    def answer(self, snapshot: wire.Snapshot) -> None:
        first, end = snapshot.tick + snapshot.inputs_ahead, snapshot.tick + HORIZON
        hop = [wire.run(1, pressed=LEFT)] if first == 0 else []
        if first < end:
            self.stream.send(wire.inputs(self.start.match, snapshot.absences, first, [*hop, wire.run(end - first - len(hop))]))

    def play_to(self, tick: int) -> None:
        while (snapshot := wire.Snapshot(self.stream.expect(Kind.SNAPSHOT))).tick < tick:
            self.answer(snapshot)

    def play_to_the_end(self) -> wire.MatchEnd:
        while (message := self.stream.receive())[0] != Kind.MATCH_END:
            if message[0] == Kind.SNAPSHOT:
                self.answer(wire.Snapshot(message[1]))
        return wire.MatchEnd(message[1])


def watch_to_the_end(stream: wire.Stream) -> tuple[list[wire.State], wire.MatchEnd]:
    states = []
    while (message := stream.receive())[0] != Kind.MATCH_END:
        if message[0] == Kind.SNAPSHOT:
            states.append(wire.State.decode(wire.Snapshot(message[1]).state))
            stream.send(wire.ping(0))
    return states, wire.MatchEnd(message[1])


class OldClientTest(StreamTest):
    def setUp(self) -> None:
        super().setUp()
        self.server = self.start_server("--http-port", 0)

    def test_races_a_new_bot_and_rejoins_midway(self) -> None:
        first = self.greet(self.server)
        first.send(join(JOIN_OR_MAKE, ROOM, start_at=2))
        joined = wire.Joined(first.expect(Kind.JOINED))
        bot = self.start_bot(f"{self.server.address}/{ROOM}", *ONE_SHORT_ROUND)

        before = Player(first)
        self.assertEqual((before.start.rules_version, before.start.seat), (1, 0))
        before.play_to(60)
        first.close()

        second = self.greet(self.server)
        second.send(wire.frame(Kind.REJOIN, wire.text(ROOM), joined.token))
        after = Player(second)
        self.assertEqual((after.start.id, after.start.seat), (before.start.id, 0))
        end = after.play_to_the_end()

        state, [line] = wire.State.decode(end.state), self.results(bot)
        self.assertEqual((state.finished, state.players[0].x, state.players[1].score), (True, 2688 - 256, line["score"]))
        self.assertEqual([points for points, _ in state.race.placings], [8, 10])
        self.assertEqual((line["outcome"], line["ticks"], line["corrections"]), ("won", end.tick, 0))
        self.assertEqual(line["hash"], state_hash(end.state, before.start.seed))

    def test_watches_a_new_bot_play_alone(self) -> None:
        bot = self.start_bot(f"{self.server.address}/{ROOM}", "--mode", "classic")
        wait_for("the bot's room", lambda: self.server.api("rooms"))
        stream = self.greet(self.server)
        stream.send(join(WATCH, ""))

        start = wire.MatchStart(stream.expect(Kind.MATCH_START))
        states, end = watch_to_the_end(stream)
        [line] = self.results(bot)
        self.assertEqual((start.mode, start.rules_version, start.seat), ("classic", 1, None))
        self.assertGreater(max(state.players[0].row for state in states), 5)
        self.assertEqual(line["hash"], state_hash(end.state, start.seed))

    def test_is_told_that_it_lacks_the_rules_of_a_race_among_new_bots(self) -> None:
        self.start_bot(f"{self.server.address}/{ROOM}", "--mode", "race", "--count", 2)
        wait_for("the race", lambda: [room for room in self.server.api("rooms") if room["playing"]])

        stream = self.greet(self.server)
        for room, reason in ((ROOM, "rules_version"), ("", "nothing_live")):
            stream.send(join(WATCH, room))
            self.assertEqual(wire.Refusal(stream.expect(Kind.REFUSAL)).reason, reason)

    def test_is_told_in_words_when_the_host_begins_a_cup_and_when_it_asks_to_join_one(self) -> None:
        host, old = self.greet(self.server, version=2), self.greet(self.server)
        for stream in (host, old):
            stream.send(join(JOIN_OR_MAKE, ROOM))
            stream.expect(Kind.JOINED)

        races, leaves_out = wire.sint(3), wire.uint(True)
        host.send(wire.frame(CHOOSE_GAME, wire.text("crossing"), wire.text("race"), races, leaves_out))
        dismissal = wire.Refusal(old.expect(Kind.REFUSAL))
        self.assertEqual(dismissal.reason, "rules_version")
        self.assertRegex(dismissal.text, f"host has changed to a cup .* does not have. Update .* room {ROOM}")

        old.send(join(JOIN_OR_MAKE, ROOM))
        self.assertRegex(wire.Refusal(old.expect(Kind.REFUSAL)).text, f"Room {ROOM} is playing a cup .* Update")
