"""A TCP relay on loopback whose connections a test can cut, or starve."""

import itertools
import socket
import socketserver
import threading
from contextlib import suppress
from select import select

LOOPBACK = "127.0.0.1"


class Relay(socketserver.ThreadingTCPServer):
    """Passes each connection on from a free port of its own: to each of `ports` in turn, as a plain balancer does."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, *ports: int) -> None:
        super().__init__((LOOPBACK, 0), Connection)
        self.ports = list(ports)
        self.turns = itertools.count()
        self.port = int(self.socket.getsockname()[1])
        self.address = f"{LOOPBACK}:{self.port}"
        self.bytes_to_client: dict[socket.socket, int] = {}

        # While it is not set, nothing passes and nobody is told. It is cleared once a client has sent `last_words`.
        self.flowing = threading.Event()
        self.flowing.set()
        self.last_words: bytes | None = None
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def next_port(self) -> int:
        ports = list(self.ports)
        return ports[next(self.turns) % len(ports)]

    def fewest_bytes_to_a_client(self) -> int:
        return min(list(self.bytes_to_client.values()), default=0)

    def cut(self) -> None:
        """Ends the connections that there are, with no goodbye. New ones are still passed on."""
        for client in list(self.bytes_to_client):
            with suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class Connection(socketserver.BaseRequestHandler):
    server: Relay

    def setup(self) -> None:
        self.server.bytes_to_client[self.request] = 0

    def handle(self) -> None:
        with suppress(ConnectionError), socket.create_connection((LOOPBACK, self.server.next_port())) as upstream:
            for end in (self.request, upstream):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            self.pass_bytes(self.request, upstream)

    def pass_bytes(self, client: socket.socket, upstream: socket.socket) -> None:
        while True:
            for source in select([client, upstream], [], [])[0]:
                self.server.flowing.wait()
                data = source.recv(65536)
                if not data:
                    return

                if source is client:
                    self.note_words(data)
                    upstream.sendall(data)
                else:
                    client.sendall(data)
                    self.server.bytes_to_client[client] += len(data)

    def note_words(self, data: bytes) -> None:
        if self.server.last_words and self.server.last_words in data:
            self.server.last_words = None
            self.server.flowing.clear()

    def finish(self) -> None:
        del self.server.bytes_to_client[self.request]
