"""The replays that release 1 recorded, and the last hash of each as its `hopline replay --check` prints it."""

from pathlib import Path

V1_HASHES = {
    "arcade.hopreplay": "33c3a6067c025d5b",
    "asteroids.hopreplay": "3ec531b524c22d89",
    "castle.hopreplay": "1d793633e4dfc49e",
    "ducks.hopreplay": "c3a08a6fafa149ef",
    "race.hopreplay": "84c1dc5d6db336d9",
    "runner.hopreplay": "50e191236e6a6a68",
}

V1_REPLAYS = [Path(__file__).parents[1] / "fixtures/v1" / name for name in V1_HASHES]
