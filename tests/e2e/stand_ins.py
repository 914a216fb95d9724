"""What a client may meet in place of a server, and a probe for searches. Tests run these in namespaces of their own.

    stand_ins.py dns silent|unknown
    stand_ins.py tcp HOST PORT ANSWER
    stand_ins.py search SOURCE DESTINATION
"""

import socket
import sys
from typing import NoReturn

PORT = 7460
SEARCH_QUESTION = b"\0\0\0\0HOPLINE?".ljust(1024, b"\0")


def family_of(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def serve_names(manner: str) -> NoReturn:
    server = socket.socket(type=socket.SOCK_DGRAM)
    server.bind(("127.0.0.1", 53))
    print("ready", flush=True)

    no_such_name = b"\x81\x83"
    while True:
        question, sender = server.recvfrom(512)
        print("asked", flush=True)
        if manner == "unknown":
            server.sendto(question[:2] + no_such_name + question[4:], sender)


def answer_and_close(host: str, port: str, answer: str) -> NoReturn:
    server = socket.create_server((host, int(port)), family=family_of(host))
    print("ready", flush=True)

    while True:
        with server.accept()[0] as caller:
            caller.recv(4096)
            caller.sendall(answer.encode())


def search(source: str, destination: str) -> None:
    """Prints who answers first."""
    with socket.socket(family_of(source), socket.SOCK_DGRAM) as asker:
        asker.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        asker.settimeout(30)
        asker.bind((source, 0))
        asker.sendto(SEARCH_QUESTION, (destination, PORT))
        print(asker.recvfrom(2048)[1][0])


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["dns", manner]:
            serve_names(manner)
        case ["tcp", host, port, answer]:
            answer_and_close(host, port, answer)
        case ["search", source, destination]:
            search(source, destination)
        case _:
            sys.exit(__doc__)
