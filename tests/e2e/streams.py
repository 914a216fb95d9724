"""Connects wire.py's client to a test's server."""

from contextlib import closing

import wire
from programs import ProgramTest, Server
from wire import Kind


class StreamTest(ProgramTest):
    def connect(self, server: Server) -> wire.Stream:
        return self.enterContext(closing(wire.Stream(("127.0.0.1", server.port), server.fingerprint)))

    def say_hello(self, stream: wire.Stream, version: int = 1) -> wire.Welcome:
        stream.send(wire.hello(newest=version))
        welcome = wire.Welcome(stream.expect(Kind.WELCOME))
        self.assertEqual(welcome.version, version)
        return welcome

    def greet(self, server: Server, version: int = 1) -> wire.Stream:
        """As release 1 does, unless told otherwise."""
        stream = self.connect(server)
        self.say_hello(stream, version)
        return stream
