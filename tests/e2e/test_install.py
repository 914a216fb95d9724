"""An installation stands alone."""

from desktop import GOLD, DesktopTest, count
from programs import BIN, wait_for


class InstallTest(DesktopTest):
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
