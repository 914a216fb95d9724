"""scripts/check-layers, on trees of one file."""

import sys
from pathlib import Path

from programs import ProgramTest

CHECK = Path(__file__).parents[2] / "scripts/check-layers"

ASIO = "<boost/asio/io_context.hpp>"
OPENSSL = "<openssl/evp.h>"
CRYPTO = '"common/crypto/seal.hpp"'
NET = '"common/net/loop.hpp"'
SYSTEM = '"common/system/files.hpp"'
SCENE = '"common/scene/scene.hpp"'
TEXT = '"common/text/text.hpp"'
HUB = '"server/rooms/hub.hpp"'


class LayersTest(ProgramTest):
    def check(self, file: str, text: str) -> tuple[int, str]:
        source = self.folder / file
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_text(text)

        code, out, _ = self.finish(sys.executable, CHECK)
        source.unlink()
        return code, out

    def assert_allowed(self, file: str, *headers: str) -> None:
        self.assertEqual(self.check(file, "".join(f"#include {header}\n" for header in headers)), (0, ""))

    def assert_refused(self, file: str, *headers: str) -> None:
        code, out = self.check(file, "".join(f"#include {header}\n" for header in headers))
        expected = [f"{file}:{line}: may not include {header}" for line, header in enumerate(headers, start=1)]
        self.assertEqual((code, out.splitlines()[:-1]), (1, expected))

    def test_rules_see_nothing_that_is_drawn_or_read(self) -> None:
        for file in ("common/sim/a.hpp", "common/games/ducks/rules/a.cpp"):
            self.assert_allowed(file, "<vector>", '"common/codec/archive.hpp"', '"common/sim/input.hpp"')
            self.assert_refused(file, TEXT, SCENE, '"common/games/ducks/look/a.hpp"', '"common/games/ducks/titles.hpp"')

    def test_a_game_is_known_only_in_its_folder_and_the_lists(self) -> None:
        ducks = '"common/games/ducks/rules/ducks.hpp"'
        self.assert_allowed("common/games/ducks/look/a.cpp", ducks)
        self.assert_allowed("common/games/list.cpp", ducks)
        for file in ("common/games/runner/rules/a.cpp", "common/games/runner/look/a.cpp", "client/screens/a.cpp"):
            self.assert_refused(file, ducks)

    def test_the_server_sees_no_drawing_but_the_front_pages_colours(self) -> None:
        characters = '"common/scene/characters.hpp"'
        self.assert_allowed("server/http/front_page.cpp", characters)
        self.assert_refused("server/http/front_page.cpp", SCENE)
        for folder in ("rooms", "gateway", "net", "http", "records", "ops"):
            self.assert_refused(f"server/{folder}/a.hpp", SCENE, characters, '"common/games/looks.hpp"')

    def test_protocol_rooms_and_netcode_have_no_socket_and_no_crypto(self) -> None:
        for folder in ("common/protocol", "common/protocol/v1", "server/rooms", "client/netcode"):
            self.assert_refused(f"{folder}/a.hpp", ASIO, OPENSSL, CRYPTO, NET, SYSTEM, "<unistd.h>")

    def test_sealing_has_openssl_but_no_socket(self) -> None:
        for folder in ("common/crypto", "server/gateway", "client/link"):
            self.assert_allowed(f"{folder}/a.cpp", OPENSSL)
            self.assert_refused(f"{folder}/a.cpp", ASIO, NET, "<sys/socket.h>")

    def test_screens_reach_the_machine_only_through_the_platform(self) -> None:
        for folder in ("platform", "profile", "ui", "screens"):
            self.assert_allowed(f"client/{folder}/a.cpp", '"client/platform/platform.hpp"')
            self.assert_refused(f"client/{folder}/a.cpp", '"client/native/a.hpp"', NET, CRYPTO, SYSTEM, HUB, "<SDL.h>",
                                '"common/replays/read_replay.hpp"')

    def test_only_the_native_platform_sees_the_server(self) -> None:
        self.assert_allowed("client/native/a.cpp", HUB)
        for file in ("client/bot/a.cpp", "client/sdl/a.cpp", "client/terminal/a.cpp", "client/link/a.cpp", "client/main.cpp"):
            self.assert_refused(file, HUB)

    def test_other_spellings_are_no_way_round(self) -> None:
        self.assert_refused("server/rooms/a.cpp", '"server/rooms/../net/server.hpp"', "<common/net/loop.hpp>",
                            '"openssl/evp.h"', "<unknown.h>", '"common/simple/a.hpp"')
        self.assertEqual(self.check("server/rooms/a.cpp", f"  #  include{ASIO}\n")[0], 1)

    def test_a_new_folder_must_be_given_a_layer(self) -> None:
        code, out = self.check("client/watch/a.cpp", "")
        self.assertEqual((code, out.splitlines()[0]), (1, "client/watch/a.cpp: is in no layer"))
