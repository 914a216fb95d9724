"""A link that delays, limits and loses whole packets, so that TCP itself feels it.

    slow_link.py OWN-ADDRESS ROUND-TRIP-MS MBIT-A-SECOND PERCENT-LOST

It needs a network namespace of its own, and prints an address there which leads back to OWN-ADDRESS.
"""

import fcntl
import heapq
import os
import random
import select
import socket
import struct
import subprocess
import sys
import time

FAR_ADDRESS = "192.168.78.2"

# From linux/if_tun.h.
TUNSETIFF = 0x400454CA
TUN_WITHOUT_HEADERS = 0x1001


def open_tunnel(own_address: str) -> int:
    tunnel = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tunnel, TUNSETIFF, struct.pack("16sH22x", b"slow", TUN_WITHOUT_HEADERS))

    # Chromium would drop its requests if an IPv6 address appeared.
    subprocess.run(["ip", "link", "set", "slow", "addrgenmode", "none"], check=True)
    subprocess.run(["ip", "link", "set", "slow", "up"], check=True)
    subprocess.run(["ip", "route", "add", FAR_ADDRESS, "dev", "slow", "src", own_address], check=True)
    return tunnel


def mirrored(packet: bytes) -> bytes:
    """With its two addresses swapped, which leaves its checksums right."""
    return packet[:12] + packet[16:20] + packet[12:16] + packet[20:]


def carry(tunnel: int, delay: float, bytes_a_second: float, share_lost: float) -> None:
    """Both directions share the rate, which is a little harsher than a real link."""
    dice = random.Random(1)
    on_the_way: list[tuple[float, bytes]] = []
    free_at = 0.0

    while True:
        patience = max(0, on_the_way[0][0] - time.monotonic()) if on_the_way else None
        if select.select([tunnel], [], [], patience)[0]:
            packet = os.read(tunnel, 65536)
            if packet[16:20] == socket.inet_aton(FAR_ADDRESS) and dice.random() >= share_lost:
                free_at = max(free_at, time.monotonic()) + len(packet) / bytes_a_second
                heapq.heappush(on_the_way, (free_at + delay, mirrored(packet)))

        while on_the_way and on_the_way[0][0] <= time.monotonic():
            os.write(tunnel, heapq.heappop(on_the_way)[1])


def main() -> None:
    tunnel = open_tunnel(sys.argv[1])
    round_trip_ms, megabits, percent_lost = map(float, sys.argv[2:])

    print(FAR_ADDRESS, flush=True)
    carry(tunnel, round_trip_ms / 2000, megabits * 1e6 / 8, percent_lost / 100)


if __name__ == "__main__":
    main()
