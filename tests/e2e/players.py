"""People on a real server, in either protocol, as docs/protocol.md describes them."""

from concurrent.futures import ThreadPoolExecutor

import wire
from programs import BIN, Server, wait_for
from streams import StreamTest
from wire import Kind

SIGN_IN, REPORT_NAME = 21, 27
SIGNED_IN, NOTICE, RANKED = 79, 83, 84
JOIN_OR_MAKE, MAKE = 1, 2


class Person:
    def __init__(self, stream: wire.Stream, name: str, protocol: int, token: bytes | None) -> None:
        self.stream, self.token, self.number = stream, token, 0
        self.wants_bridge = False

        games = wire.listed([wire.text("crossing") + wire.uint(1)])
        stream.send(wire.frame(Kind.HELLO, wire.uint(1), wire.uint(protocol), wire.text("test"), games,
                               wire.text(name), wire.uint(0), wire.uint(False), wire.text("")))
        stream.expect(Kind.WELCOME)
        if protocol == 1:
            return

        stream.send(wire.frame(SIGN_IN, wire.optional(token)))
        answer = self.next(SIGNED_IN)
        self.number, self.token = answer.sint(), answer.optional(lambda reader: reader.raw(16)) or token

    def next(self, wanted: int) -> wire.Reader:
        while True:
            kind, body = self.stream.receive()
            if kind == wanted:
                return body

    def refusal(self) -> tuple[str, str]:
        refusal = wire.Refusal(self.next(Kind.REFUSAL))
        return refusal.reason, refusal.text

    def join(self, mode: str, room: str = "", is_private: bool = False) -> None:
        usual, routing = bytes(3), bytes([0, 0, 0, 3, 0, 0, 1]) if self.wants_bridge else b""
        self.stream.send(wire.frame(Kind.JOIN, wire.uint(JOIN_OR_MAKE if room else MAKE), wire.text(room), wire.text("crossing"),
                                    wire.text(mode), wire.optional(None), wire.uint(is_private), usual, routing))
        self.stream.expect(Kind.JOINED)

    def play_daily(self) -> None:
        """Holds Up until the game is over, which scores the same for everyone on one day."""
        self.join("daily")
        match = self.stream.expect(Kind.MATCH_START).uint()

        while True:
            kind, body = self.stream.receive()
            if kind == Kind.MATCH_END:
                return
            if kind == Kind.SNAPSHOT:
                _, tick = body.uint(), body.sint()
                self.stream.send(wire.inputs(match, 0, tick, [wire.run(100, held=wire.UP, pressed=wire.UP)]))


class PlayersTest(StreamTest):
    def arrive(self, server: Server, name: str, protocol: int = 2, token: bytes | None = None) -> Person:
        return Person(self.connect(server), name, protocol, token)

    def admin(self, *arguments: object) -> str:
        return self.output(BIN / "hopline-server", "admin", *arguments).strip()

    def play_together(self, server: Server, people: list[Person]) -> None:
        expected = len(server.api("matches")) + len(people)
        with ThreadPoolExecutor(len(people)) as pool:
            list(pool.map(Person.play_daily, people))
        wait_for("their matches", lambda: len(server.api("matches")) == expected)
