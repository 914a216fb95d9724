"""Visits a server's ports byte by byte, as a browser or a proxy would, and gives it a small web folder."""

import base64
import gzip
import html.parser
import json
import resource
import select
import socket
import sqlite3
import ssl
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import wire
from programs import BIN, ProgramTest, Server
from wire import Kind

BOT = BIN / "hopline-bot"
PATIENCE = 20.0  # seconds, for anything that must come
MOST_VISITORS_AN_ADDRESS = 192
# So that only a crowd makes the server close a silent connection.
NO_DEADLINE = ["--max-handshake-seconds", 600]

PAGE = '<!doctype html>\n<base href="./" data-host="static">\n<title>The game</title>\n'
SCRIPT_PATH = "/assets/main-0123456789ab.js"
SCRIPT = b"hop();\n" * 30_000  # more than the server sends in one piece
REPLAY_PATH = "/replays/1.hopreplay"

Headers = Mapping[str, str]


def request(path: str, headers: Headers | None = None, method: str = "GET") -> bytes:
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in (headers or {}).items())]
    return "\r\n".join([*lines, "", ""]).encode()


def http_port(server: Server) -> int:
    return int(server.logged(r"serving HTTP on port (\d+)"))


@dataclass
class Answer:
    status: int
    headers: dict[str, str]  # named in lower case
    body: bytes = b""

    def json(self) -> Any:
        return json.loads(self.body)


class Page(html.parser.HTMLParser):
    """What a browser or a chat program makes of an answer."""

    def __init__(self, answer: Answer) -> None:
        super().__init__()
        self.tags: list[str] = []
        self.preview: dict[str, str | None] = {}
        self.base: dict[str, str | None] = {}
        self.feed(answer.body.decode())

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        self.tags.append(tag)
        if tag == "base":
            self.base = values
        if name := values.get("property"):
            self.preview[name] = values["content"]


class Visitor:
    """One connection. Every address in 127.0.0.0/8 is this machine's, so `source` can stand for anybody."""

    def __init__(self, port: int, source: str, is_slow: bool) -> None:
        self.host = f"127.0.0.1:{port}"
        self._pending = b""
        self._socket = socket.socket()
        self._socket.settimeout(PATIENCE)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        if is_slow:
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self._socket.bind((source, 0))
        self._socket.connect(("127.0.0.1", port))

    def close(self) -> None:
        self._socket.close()

    def send(self, data: bytes) -> None:
        self._socket.sendall(data)

    def read(self, size: int) -> bytes:
        parts = [self._pending]
        missing = size - len(self._pending)
        while missing > 0:
            parts.append(self._more())
            missing -= len(parts[-1])
        whole = b"".join(parts)
        self._pending = whole[size:]
        return whole[:size]

    def has_news(self) -> bool:
        """Whether anything has come, be it only the end."""
        poll = select.poll()
        poll.register(self._socket, select.POLLIN)
        return bool(self._pending or poll.poll(0))

    def is_hung_up_on(self) -> bool:
        """Waits for what comes next, and says whether that is the end."""
        try:
            self._pending = self._pending or self._more()
        except ConnectionError:
            return True
        return False

    def _more(self) -> bytes:
        data = self._socket.recv(65536)
        if not data:
            raise ConnectionError("the server has closed the connection")
        return data

    def start_tls(self, context: ssl.SSLContext) -> str:
        """Returns the fingerprint of the server's key."""
        self._socket = secure = context.wrap_socket(self._socket, server_hostname="127.0.0.1")
        return wire.fingerprint_of(secure.getpeercert(binary_form=True) or b"")

    # HTTP

    def head(self) -> Answer:
        while b"\r\n\r\n" not in self._pending:
            self._pending += self._more()
        head, self._pending = self._pending.split(b"\r\n\r\n", 1)
        first, *lines = head.decode().split("\r\n")
        if not first.startswith("HTTP/1.1 "):
            raise ValueError(f"an answer begins with {first[:80]!r}")
        pairs = (line.split(": ", 1) for line in lines)
        return Answer(int(first.split()[1]), {name.lower(): value for name, value in pairs})

    def answer(self) -> Answer:
        answer = self.head()
        answer.body = self.read(int(answer.headers.get("content-length", 0)))
        return answer

    def ask(self, path: str, headers: Headers | None = None, method: str = "GET") -> Answer:
        self.send(request(path, {"Host": self.host, **(headers or {})}, method))
        return self.head() if method == "HEAD" else self.answer()

    def upgrade(self, headers: Headers | None = None, path: str = "/ws") -> Answer:
        return self.ask(path, {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13",
                               "Sec-WebSocket-Key": base64.b64encode(b"sixteen letters.").decode(), **(headers or {})})

    # The game. Each of these returns "welcome", or the reason for a refusal.

    def hello_by_websocket(self, headers: Headers | None = None, path: str = "/ws") -> str:
        status = self.upgrade(headers, path).status
        if status != 101:
            raise ConnectionError(f"the upgrade got status {status}")

        # One binary message, under a mask of zeros.
        hello = wire.hello()
        self.send(bytes([0x82, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
        size = self.read(2)[1]
        return verdict_in(self.read(int.from_bytes(self.read(2)) if size == 126 else size))

    def hello_by_tls(self) -> str:
        self.start_tls(trusting_tls())
        self.send(wire.hello())
        return verdict_in(self._more())


def verdict_in(frames: bytes) -> str:
    kind, body = wire.Reader(frames).frame()
    return wire.Refusal(body).reason if kind == Kind.REFUSAL else Kind(kind).name.lower()


def trusting_tls() -> ssl.SSLContext:
    """As the desktop game speaks it: with no ALPN, and no authority."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


class WebTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)

        self.web = self.folder / "web"
        (self.web / "assets").mkdir(parents=True)
        (self.web / "index.html").write_text(PAGE)
        (self.web / "sw.js").write_text("// a name with no hash\n")
        (self.web / SCRIPT_PATH[1:]).write_bytes(SCRIPT)
        (self.web / f"{SCRIPT_PATH[1:]}.gz").write_bytes(gzip.compress(SCRIPT))

    def serve(self, *arguments: object) -> Server:
        return self.start_server("--http-port", 0, "--data-dir", "data", "--web-dir", self.web, *arguments)

    def visit(self, port: int, source: str = "127.0.0.1", is_slow: bool = False) -> Visitor:
        return self.enterContext(closing(Visitor(port, source, is_slow)))

    def ask(self, port: int, path: str, headers: Headers | None = None, method: str = "GET") -> Answer:
        with closing(Visitor(port, "127.0.0.1", False)) as visitor:
            return visitor.ask(path, headers, method)

    def records(self) -> sqlite3.Connection:
        return self.enterContext(closing(sqlite3.connect(self.folder / "data/records.sqlite", 60, isolation_level=None)))

    def store_replay(self, replay: bytes = b"hops") -> None:
        """The first is at REPLAY_PATH. To play a match would take seconds."""
        self.records().execute("INSERT INTO matches (game, mode, seed, room, private, hash, ticks, replay) "
                               "VALUES ('crossing', 'classic', 1, 'LILY', 0, '', 1, ?)", [replay])
