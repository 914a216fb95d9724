"""The rules as WebAssembly, under Node. `scripts/build-web` builds them."""

from programs import BIN, ProgramTest
from replay_hashes import V1_HASHES, V1_REPLAYS


class WasmTest(ProgramTest):
    def test_the_first_releases_replays_give_the_native_hashes(self) -> None:
        hashes = self.output("node", BIN / "check_replays.js", *V1_REPLAYS).split()
        self.assertEqual(hashes, list(V1_HASHES.values()))
