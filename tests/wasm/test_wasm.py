"""The portable code as WebAssembly, under Node. `scripts/test-debian13 wasm` builds it and runs this."""

from programs import BIN, ProgramTest
from replay_hashes import V1_HASHES, V1_REPLAYS


class WasmTest(ProgramTest):
    def test_the_first_releases_replays_give_the_native_hashes(self) -> None:
        hashes = self.output("node", BIN / "check_replays.js", *V1_REPLAYS).split()
        self.assertEqual(hashes, list(V1_HASHES.values()))

    def test_the_app_plays_a_game_against_a_hub_and_keeps_it(self) -> None:
        self.assertEqual(self.output("node", BIN / "play_game.js").splitlines(), [
            "page: won", "score on show: 1970", "score at the hub: 1970", "record in the profile: 1 970"])
