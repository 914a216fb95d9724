"""Each program configures on a system that lacks the other programs' libraries."""

from pathlib import Path

from programs import ProgramTest

PROJECT = Path(__file__).parents[2]
SCREEN_LIBRARIES = ("ncursesw", "sdl2", "SDL2_image", "SDL2_mixer", "SDL2_ttf")
SERVER_LIBRARIES = ("prometheus-cpp-core",)


class ConfigureTest(ProgramTest):
    def shadow(self, library: str, fields: str) -> None:
        """Has pkg-config find this description before the system's."""
        (self.folder / f"{library}.pc").write_text(f"Name: {library}\nDescription: for a test\n{fields}\n")

    def hide(self, *libraries: str) -> None:
        for library in libraries:
            self.shadow(library, "Version: 99\nRequires: something-absent")

    def configure(self, preset: str, *options: str) -> tuple[int, str]:
        code, _, errors = self.finish("cmake", "-S", PROJECT, "-B", self.folder / preset, "--preset", preset, *options,
                                      env={"PKG_CONFIG_PATH": str(self.folder)})
        return code, " ".join(errors.split())

    def test_the_server_needs_no_screen(self) -> None:
        self.hide(*SCREEN_LIBRARIES)
        self.assertEqual(self.configure("server")[0], 0)
        self.assertEqual(self.configure("play")[0], 1)

    def test_the_game_needs_no_metrics(self) -> None:
        self.hide(*SERVER_LIBRARIES)
        self.assertEqual(self.configure("play")[0], 0)
        self.assertEqual(self.configure("server")[0], 1)

    def test_the_bot_needs_none_of_those_and_no_database(self) -> None:
        self.hide(*SCREEN_LIBRARIES, *SERVER_LIBRARIES)
        code, errors = self.configure("play", "-DHOPLINE_WINDOW=OFF", "-DCMAKE_DISABLE_FIND_PACKAGE_SQLiteCpp=ON")
        self.assertEqual(code, 0, errors)

    def test_an_old_sdl_image_is_named(self) -> None:
        self.shadow("SDL2_image", "Version: 2.0.5")
        code, errors = self.configure("play")
        self.assertEqual(code, 1)
        self.assertIn("needs SDL2_image 2.6 or later to draw its sprites, and this system has 2.0.5", errors)
