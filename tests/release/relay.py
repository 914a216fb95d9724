"""A TCP relay on loopback whose connections a test can cut."""

import socket
import socketserver
import threading
from contextlib import suppress
from select import select

LOOPBACK = "127.0.0.1"


class Relay(socketserver.ThreadingTCPServer):
    """Passes each connection on to `server_port`, from a free port of its own."""

    daemon_threads = True

    def __init__(self, server_port: int) -> None:
        super().__init__((LOOPBACK, 0), Connection)
        self.server_port = server_port
        self.address = f"{LOOPBACK}:{self.socket.getsockname()[1]}"
        self.bytes_to_client: dict[socket.socket, int] = {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def fewest_bytes_to_a_client(self) -> int:
        return min(list(self.bytes_to_client.values()), default=0)

    def cut(self) -> None:
        """Ends the connections that there are, with no goodbye. New ones are still passed on."""
        for client in list(self.bytes_to_client):
            client.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class Connection(socketserver.BaseRequestHandler):
    server: Relay

    def setup(self) -> None:
        self.server.bytes_to_client[self.request] = 0

    def handle(self) -> None:
        with suppress(ConnectionError), socket.create_connection((LOOPBACK, self.server.server_port)) as upstream:
            for end in (self.request, upstream):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            self.pass_bytes(self.request, upstream)

    def pass_bytes(self, client: socket.socket, upstream: socket.socket) -> None:
        while True:
            for source in select([client, upstream], [], [])[0]:
                data = source.recv(65536)
                if not data:
                    return

                if source is client:
                    upstream.sendall(data)
                else:
                    client.sendall(data)
                    self.server.bytes_to_client[client] += len(data)

    def finish(self) -> None:
        del self.server.bytes_to_client[self.request]
