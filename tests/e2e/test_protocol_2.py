"""Holds what docs/protocol.md says of version 2 to a real server, with none of the game's code."""

import wire
from streams import StreamTest
from wire import Kind

MAKE = 2
FROM_A_LATER_RELEASE = wire.text("a field that today's server lacks")


def record(*fields: bytes) -> bytes:
    body = b"".join(fields)
    return wire.uint(len(body)) + body


def inside(reader: wire.Reader) -> wire.Reader:
    return wire.Reader(reader.blob())


class Protocol2Test(StreamTest):
    def setUp(self) -> None:
        super().setUp()
        self.stream = self.connect(self.start_server())
        self.stream.send(wire.hello(newest=9))
        self.assertEqual(wire.Welcome(self.stream.expect(Kind.WELCOME)).version, 2)

    def test_a_join_that_ends_early_starts_the_default_game(self) -> None:
        self.stream.send(wire.frame(Kind.JOIN, wire.uint(MAKE)))

        start = self.stream.expect(Kind.MATCH_START)
        match, _, setup = start.uint(), start.uint(), inside(start)
        self.assertEqual((match, setup.text(), setup.text(), setup.uint()), (1, "crossing", "arcade", 1))
        self.assertEqual([wire.participant(player) for player in start.listed(inside)], [("Wire", 0)])
        self.assertEqual(start.listed(wire.Reader.uint), [0])

        self.stream.send(wire.inputs(match, 0, 0, [wire.run(50)]))
        self.assertIn(50, (self.inputs_ahead() for _ in range(200)))

    def inputs_ahead(self) -> int:
        snapshot = self.stream.expect(Kind.SNAPSHOT)
        match, tick, _, _, flags = snapshot.uint(), snapshot.sint(), snapshot.sint(), snapshot.uint(), snapshot.uint()
        self.assertEqual((match, flags, wire.State.decode(snapshot.blob()).tick), (1, 2, tick))
        [report] = snapshot.listed(inside)
        return tick + report.uint()

    def test_fields_added_to_a_join_and_to_a_record_in_it_are_skipped(self) -> None:
        race = wire.uint(MAKE) + wire.text("") + wire.text("crossing") + wire.text("race")
        usual = wire.optional(None) + wire.uint(False) + wire.uint(0) + wire.uint(0) + wire.listed([])
        companions = wire.listed([record(wire.text("Ann"), wire.uint(5), FROM_A_LATER_RELEASE), record(wire.text("Bob"))])
        hat_and_trail, routing = bytes(2), record()
        self.stream.send(wire.frame(Kind.JOIN, race, usual, companions, hat_and_trail, routing, FROM_A_LATER_RELEASE))

        view = self.stream.expect(Kind.ROOM_VIEW)
        _, _, mode, options = view.text(), view.text(), view.text(), view.listed(wire.Reader.sint)
        _, _, host, [member] = view.uint(), view.uint(), view.uint(), view.listed(inside)
        self.assertEqual((mode, options, member.uint(), wire.participant(inside(member))), ("race", [3, 3], host, ("Wire", 0)))

        member.optional(wire.Reader.uint), member.uint(), member.uint(), member.uint()
        self.assertEqual([wire.participant(player) for player in member.listed(inside)], [("Ann", 5), ("Bob", 1)])

    def test_a_refusal_has_its_arguments_beside_the_english(self) -> None:
        self.stream.send(wire.frame(Kind.JOIN, wire.uint(0), wire.text("nope")))

        refusal = self.stream.expect(Kind.REFUSAL)
        reason, english, wording = refusal.text(), refusal.text(), inside(refusal)
        pattern, _, _ = wording.text(), wording.text(), wording.sint()
        arguments = {argument.text(): argument.text() for argument in wording.listed(inside)}
        self.assertEqual((reason, arguments), ("no_such_room", {"room": "NOPE"}))
        self.assertEqual(pattern.format(**arguments), english)
