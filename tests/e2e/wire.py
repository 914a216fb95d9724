"""A client that follows docs/protocol.md and shares no code with the game, to prove that page."""

import hashlib
import socket
import ssl
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeVar

from cryptography import x509
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

T = TypeVar("T")

PATIENCE = 10.0  # seconds, for anything that must come
PROBE_INTERVAL = 0.25
UP = 1
SEARCH_QUESTION = b"\0\0\0\0HOPLINE?".ljust(1024, b"\0")

FLAG = (0, 1)
TICKS = (0, 5_184_000)
COUNT = (0, 99_999)
SCORE = (0, 999_999_999)


class Kind(IntEnum):
    HELLO = 1
    JOIN = 2
    REJOIN = 3
    INPUTS = 5
    PING = 6
    PATH_RESPONSE = 7
    USE_UDP = 8
    PAUSE = 9
    WELCOME = 64
    REFUSAL = 65
    JOINED = 66
    ROOM_VIEW = 67
    MATCH_START = 68
    SNAPSHOT = 69
    MATCH_END = 70
    PONG = 71
    PATH_CHALLENGE = 72
    REDIRECT = 85
    BEACON = 96


# Encoding


def uint(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + uint(value >> 7)


def sint(value: int) -> bytes:
    return uint(2 * value if value >= 0 else -2 * value - 1)


def text(value: str) -> bytes:
    return uint(len(value.encode())) + value.encode()


def listed(items: Sequence[bytes]) -> bytes:
    return uint(len(items)) + b"".join(items)


def optional(item: bytes | None) -> bytes:
    return b"\1" if item is None else b"\0" + item


def frame(kind: int, *fields: bytes) -> bytes:
    body = b"".join(fields)
    return uint(1 + len(body)) + bytes([kind]) + body


class Reader:
    """Takes values off the front of `rest`, and raises EOFError if it ends too soon."""

    def __init__(self, data: bytes) -> None:
        self.rest = data

    def raw(self, size: int) -> bytes:
        if size > len(self.rest):
            raise EOFError(f"{size} bytes wanted, {len(self.rest)} left")
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def uint(self) -> int:
        byte = self.raw(1)[0]
        return byte if byte < 0x80 else byte & 0x7F | self.uint() << 7

    def sint(self) -> int:
        half, negative = divmod(self.uint(), 2)
        return ~half if negative else half

    def blob(self) -> bytes:
        return self.raw(self.uint())

    def text(self) -> str:
        return self.blob().decode()

    def listed(self, item: Callable[["Reader"], T]) -> list[T]:
        return [item(self) for _ in range(self.uint())]

    def optional(self, item: Callable[["Reader"], T]) -> T | None:
        return None if self.uint() else item(self)

    def packed(self, *ranges: tuple[int, int]) -> list[int]:
        number, values = self.uint(), []
        for low, high in ranges:
            number, digit = divmod(number, high - low + 1)
            values.append(low + digit)
        if number:
            raise ValueError("a packed number is out of range")
        return values

    def frame(self) -> tuple[int, "Reader"]:
        whole = self.blob()
        return whole[0], Reader(whole[1:])


# From the client


def hello(oldest: int = 1, newest: int = 1, release: str = "wire.py", appended: bytes = b"") -> bytes:
    games = listed([text("crossing") + uint(1)])
    player = text("Wire") + uint(0)
    versions, is_bot, password = uint(oldest) + uint(newest), uint(True), text("")
    return frame(Kind.HELLO, versions, text(release), games, player, is_bot, password, appended)


def make_private_room(mode: str, seed: int) -> bytes:
    make, code, private, start_at, bots = uint(2), text(""), uint(True), uint(0), uint(0)
    game = text("crossing") + text(mode)
    return frame(Kind.JOIN, make, code, game, optional(uint(seed)), private, start_at, bots, listed([]))


def run(ticks: int, held: int = 0, pressed: int = 0) -> bytes:
    return uint(ticks) + uint(held + 256 * pressed) + (optional(None) if pressed else b"")


def inputs(match: int, absences: int, first: int, runs: Sequence[bytes]) -> bytes:
    return frame(Kind.INPUTS, uint(match), uint(absences), sint(first), listed(runs))


def pause(match: int, on: bool, tick: int) -> bytes:
    return frame(Kind.PAUSE, uint(match), uint(on), sint(tick))


def ping(stamp: int) -> bytes:
    return frame(Kind.PING, uint(stamp), uint(0))


# The crossing's state


@dataclass
class Player:
    x: int
    row: int
    phase: int
    age: int
    facing: int
    queued: int
    at_middle: int
    held: int
    furthest: int
    crossings: int
    deaths: int
    score: int

    @staticmethod
    def read(r: Reader) -> "Player":
        frog = r.packed((-256, 5376), (0, 10), (0, 6), (0, 63), (0, 4), (0, 4), FLAG, (0, 15))
        return Player(*frog, *r.packed((0, 10), COUNT), *r.packed(COUNT), *r.packed(SCORE))


@dataclass
class Run:
    flies_eaten: int
    lives: int
    coins: int
    set_out_at: int
    fly_at: int
    life_at: int

    @staticmethod
    def read(r: Reader) -> "Run":
        return Run(r.uint(), *r.packed(COUNT, SCORE), *r.packed(TICKS, TICKS), *r.packed(TICKS))


@dataclass
class Race:
    round: int
    starts_at: int
    ends_at: int
    placings: list[list[int]]  # points and arrival

    @staticmethod
    def read(r: Reader) -> "Race":
        number, starts_at = r.packed((0, 9), TICKS)
        return Race(number, starts_at, r.packed(TICKS)[0], r.listed(lambda r: r.packed((0, 99), (0, 8))))


@dataclass
class State:
    finished: bool
    tick: int
    players: list[Player]
    runs: list[Run]
    race: Race

    @staticmethod
    def decode(data: bytes) -> "State":
        r = Reader(data)
        finished, tick = r.packed(FLAG, TICKS)
        return State(bool(finished), tick, r.listed(Player.read), r.listed(Run.read), Race.read(r))


# From the server. Each is made from its body, and reads its fields in the order of the wire.


def participant(r: Reader) -> tuple[str, int]:
    return r.text(), r.uint()


class Welcome:
    def __init__(self, r: Reader) -> None:
        self.version, self.release, self.connection = r.uint(), r.text(), r.uint()
        self.client_key, self.server_key, self.public_address = r.raw(16), r.raw(16), r.text()


class Refusal:
    def __init__(self, r: Reader) -> None:
        self.reason, self.text = r.text(), r.text()


class Joined:
    def __init__(self, r: Reader) -> None:
        self.room, self.member, self.token = r.text(), r.uint(), r.raw(16)


class MemberView:
    def __init__(self, r: Reader) -> None:
        self.id, self.player, self.bot = r.uint(), participant(r), r.optional(Reader.uint)
        self.ready, self.connected, self.round_trip_ms = r.uint(), r.uint(), r.uint()


class RoomView:
    def __init__(self, r: Reader) -> None:
        self.code, self.game, self.mode, self.options = r.text(), r.text(), r.text(), r.listed(Reader.sint)
        self.is_private, self.playing, self.host = r.uint(), r.uint(), r.uint()
        self.members, self.watchers = r.listed(MemberView), r.uint()
        self.starts_in_seconds = r.optional(Reader.uint)


class MatchStart:
    def __init__(self, r: Reader) -> None:
        self.match, self.id = r.uint(), r.uint()
        self.game, self.mode, self.rules_version = r.text(), r.text(), r.uint()
        self.seed, self.seats, self.options = r.uint(), r.uint(), r.listed(Reader.sint)
        self.players, self.seat = r.listed(participant), r.optional(Reader.uint)


class Snapshot:
    def __init__(self, r: Reader) -> None:
        self.match, self.tick, self.clock_ms, self.restarts = r.uint(), r.sint(), r.sint(), r.uint()
        self.waiting, self.alone, self.inputs_ahead = r.packed(FLAG, FLAG, (0, 65535))
        self.absences, self.early_ms, self.state = r.uint(), r.optional(Reader.sint), r.blob()


class MatchEnd:
    def __init__(self, r: Reader) -> None:
        self.match, self.tick, self.state = r.uint(), r.sint(), r.blob()


class Beacon:
    def __init__(self, r: Reader) -> None:
        self.instance, self.name, self.players, self.needs_password = r.uint(), r.text(), r.uint(), r.uint()


# Channels


def fingerprint_of(certificate: bytes) -> str:
    """Of a DER certificate with an elliptic-curve key, as the server makes for itself."""
    key = x509.load_der_x509_certificate(certificate).public_key()
    return hashlib.sha256(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)).hexdigest()[:32]


def seal(key: bytes, connection: int, sequence: int, payload: bytes) -> bytes:
    header = struct.pack(">II", connection, sequence)
    return header + AESGCM(key).encrypt(bytes(8) + header[4:], payload, header)


def unseal(key: bytes, datagram: bytes) -> bytes:
    return AESGCM(key).decrypt(bytes(8) + datagram[:4], datagram[4:], datagram[:4])


class WrongKey(Exception):
    """The server's key does not have the pinned fingerprint."""


class Stream:
    """The TLS connection."""

    def __init__(self, address: tuple[str, int], fingerprint: str) -> None:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.minimum_version = ssl.TLSVersion.TLSv1_3
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
        self._socket = context.wrap_socket(socket.create_connection(address, PATIENCE))
        self._pending = b""
        shown = fingerprint_of(self._socket.getpeercert(binary_form=True) or b"")
        if shown != fingerprint:
            self.close()
            raise WrongKey(shown)

    def close(self) -> None:
        self._socket.close()

    def send(self, frames: bytes) -> None:
        self._socket.sendall(frames)

    def receive(self) -> tuple[int, Reader]:
        while True:
            reader = Reader(self._pending)
            try:
                message = reader.frame()
            except EOFError:
                self._read_more()
            else:
                self._pending = reader.rest
                return message

    def expect(self, wanted: Kind) -> Reader:
        """The body of the next message of that type. Others are skipped, but for a refusal."""
        while True:
            kind, body = self.receive()
            if kind == wanted:
                return body
            if kind == Kind.REFUSAL:
                raise RuntimeError(f"refused while waiting for {wanted.name}: {Refusal(body).text}")

    def _read_more(self) -> None:
        data = self._socket.recv(4096)
        if not data:
            raise ConnectionError("the server has closed the connection")
        self._pending += data


class Datagrams:
    """The sealed UDP channel. It has no replay window, being meant for loopback."""

    def __init__(self, address: tuple[str, int], welcome: Welcome) -> None:
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._socket.connect(address)
        self._welcome = welcome
        self._sequence = 0
        self._frames = Reader(b"")

    def close(self) -> None:
        self._socket.close()

    def send(self, frames: bytes) -> None:
        self._sequence += 1
        self._socket.send(seal(self._welcome.client_key, self._welcome.connection, self._sequence, frames))

    def expect(self, wanted: Kind, patience: float = PATIENCE) -> Reader:
        """The body of the next message of that type. Others are skipped."""
        self._socket.settimeout(patience)
        while True:
            if not self._frames.rest:
                self._frames = Reader(unseal(self._welcome.server_key, self._socket.recv(1200)))
            kind, body = self._frames.frame()
            if kind == wanted:
                return body

    def prove_path(self, stamp: int) -> int:
        """Answers the server's challenge with a ping, and returns the stamp of the pong."""
        self.send(frame(Kind.PATH_RESPONSE, uint(self._earn_challenge())) + ping(stamp))
        return self.expect(Kind.PONG).uint()

    def _earn_challenge(self) -> int:
        for _ in range(round(PATIENCE / PROBE_INTERVAL)):
            self.send(ping(0))
            try:
                return self.expect(Kind.PATH_CHALLENGE, PROBE_INTERVAL).uint()
            except TimeoutError:
                continue
        raise TimeoutError("the server sent no challenge")


Channel = Stream | Datagrams
