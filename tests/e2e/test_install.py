"""An installation stands alone."""

from pathlib import Path

from desktop import GOLD, DesktopTest, count
from programs import BIN, wait_for


def files_in(folder: Path) -> set[Path]:
    return {file.relative_to(folder) for file in folder.rglob("*")}


class InstallTest(DesktopTest):
    def test_the_package_has_the_programs_a_link_handler_and_a_unit(self) -> None:
        self.output("cpack", "--config", BIN.parent / "CPackConfig.cmake", "-B", self.folder)
        [package] = self.folder.glob("hopline_*.deb")
        self.assertIn("libsdl2-mixer", self.output("dpkg-deb", "--field", package, "Depends"))
        self.output("dpkg-deb", "--extract", package, "root")
        usr = self.folder / "root/usr"
        self.assertIn("x-scheme-handler/hopline", (usr / "share/applications/hopline-link.desktop").read_text())
        self.assertTrue((usr / "lib/systemd/system/hopline-server.service").is_file())
        self.assertEqual(files_in(usr / "share/hopline-web"), files_in(BIN.parent / "share/hopline-web"))
        server = self.start_server()
        self.open("join", "--", server.link.replace("/#", "/?watch#"), program=usr / "bin/hopline").wait_for_page("Nothing is live")

    def test_runs_from_anywhere_and_names_a_missing_asset(self) -> None:
        self.output("cmake", "--install", BIN.parent, "--prefix", self.folder / "prefix")
        prefix = (self.folder / "prefix").rename(self.folder / "moved elsewhere")
        program = prefix / "bin/hopline"
        self.assertEqual([file for file in prefix.rglob("*") if file.is_symlink()], [])
        self.assertNotIn(str(BIN.parent), self.output("ldd", program))
        (self.folder / "shortcut").symlink_to(program)
        window = self.open(program=self.folder / "shortcut")
        wait_for("the title screen", lambda: count(window.picture(), GOLD) > 10000)
        (prefix / "share/hopline/sprites/crossing/turtle_2.svg").unlink()
        self.assert_fails_clearly("turtle_2.svg is missing", program)
