"""Backups, restores, damaged records and full disks, with the server cut short at the worst moments."""

import os
import random
import shutil
import signal
import sqlite3
import unittest
from contextlib import closing, suppress
from pathlib import Path

from programs import BIN, ProgramTest, Server

SERVER = BIN / "hopline-server"
RELEASE_1_RECORDS = Path(__file__).parents[1] / "fixtures/v1/records.sqlite"
PAGE = 4096
BOTH_FILES = ["identity.pem", "records.sqlite"]


def add_matches(records: sqlite3.Connection, count: int) -> None:
    """Each takes about 10 kB."""
    records.executemany(
        "INSERT INTO matches (game, mode, seed, room, private, hash, ticks, replay) "
        "VALUES ('crossing', 'classic', 1, 'ROOM', 0, '', 1, ?)", [(b"r" * 10_000,)] * count)


def count_matches(folder: Path) -> int:
    with closing(sqlite3.connect(folder / "records.sqlite")) as records:
        assert records.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return int(records.execute("SELECT count(*) FROM matches").fetchone()[0])


def names_in(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.iterdir())


def contents(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def overwrite_pages(file: Path, first: int, count: int) -> None:
    with file.open("r+b") as stream:
        stream.seek(first * PAGE)
        stream.write(random.Random(1).randbytes(count * PAGE))


class DataFolderTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.live = self.folder / "live"
        self.copy = self.folder / "copy"
        self.fingerprint = self.make_data_folder(self.live, 100)

    def make_data_folder(self, folder: Path, matches: int) -> str:
        server = self.start_server("--data-dir", folder)
        self.stop(server)
        self.grow(folder, matches)
        return server.fingerprint

    def stop(self, server: Server) -> None:
        server.process.terminate()
        self.assertEqual(server.process.wait(60), 0)

    def grow(self, folder: Path, matches: int) -> None:
        with closing(sqlite3.connect(folder / "records.sqlite")) as records, records:
            add_matches(records, matches)

    def admin(self, *words: object, data: object = "live") -> list[object]:
        return [SERVER, "admin", *words, "--data-dir", data]

    def assert_refuses_to_start(self, cause: str, data: object) -> None:
        self.assert_fails_clearly(cause, SERVER, "--bind", "127.0.0.1", "--port", 0, "--data-dir", data)

    def snapshot_in_mid_write(self, file: Path, to: Path, *statements: str) -> None:
        """Leaves in `to` what a crash during a write to `file` would."""
        with closing(sqlite3.connect(file)) as records:
            for statement in ("PRAGMA cache_size = 1", *statements):
                records.execute(statement)
            add_matches(records, 50)
            shutil.copytree(file.parent, to)

    def on_small_disk(self, size: str, first: str) -> list[object]:
        """A prefix for a command. It mounts that disk at `small`, and runs the shell command `first`."""
        if self.finish("unshare", "--map-root-user", "--mount", "true")[0] != 0:
            self.skipTest("this user may not make mount namespaces")
        (self.folder / "small").mkdir(exist_ok=True)
        script = f'mount -t tmpfs -o size={size} none small || exit; {first}; exec "$@"'
        return ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh"]


class BackupTest(DataFolderTest):
    def signal_a_backup(self, to: str, number: signal.Signals) -> None:
        """The backup is held at its key, which it must read from a pipe."""
        key = self.live / "identity.pem"
        real_key = key.rename(self.folder / "real.pem")
        os.mkfifo(key)
        backup = self.start("env", "--default-signal=INT", *self.admin("backup", to))

        with suppress(BrokenPipeError), key.open("w") as pipe:
            self.assertEqual(len(names_in((self.folder / to).parent)), 1)
            backup.send_signal(number)
            pipe.write(real_key.replace(key).read_text())
        self.assertEqual(backup.wait(60), -number)

    def test_a_backup_that_is_killed_is_absent_and_the_next_tidies_up(self) -> None:
        shelf = self.folder / "shelf"
        self.signal_a_backup("shelf/monday", signal.SIGKILL)
        self.assertFalse((shelf / "monday").exists())
        self.assert_refuses_to_start("cut short", shelf)

        self.output(*self.admin("backup", "shelf/tuesday/"))
        self.assertEqual(names_in(shelf), ["tuesday"])
        self.assertEqual(names_in(shelf / "tuesday"), BOTH_FILES)
        self.assertEqual(count_matches(shelf / "tuesday"), 100)

    def test_ctrl_c_leaves_nothing(self) -> None:
        self.signal_a_backup("shelf/copy", signal.SIGINT)
        self.assertFalse((self.folder / "shelf").exists())

    def test_a_backup_that_stops_halfway_through_the_records_leaves_nothing(self) -> None:
        limited = ["sh", "-c", 'ulimit -f 200; exec "$@"', "sh"]
        self.assert_fails_clearly("cannot back up to shelf/copy", *limited, *self.admin("backup", "shelf/copy"))
        self.assertFalse((self.folder / "shelf").exists())

    def test_a_backup_to_a_full_disk_says_so_and_leaves_nothing(self) -> None:
        then_list = ["sh", "-c", '"$@"; code=$?; ls -A small; exit $code', "sh"]
        self.assert_fails_clearly("cannot back up to small/copy: database or disk is full",
                                  *self.on_small_disk("200k", "true"), *then_list, *self.admin("backup", "small/copy"))

    def test_a_backup_goes_beside_other_files_but_never_over_another_key(self) -> None:
        self.copy.mkdir()
        (self.copy / "notes").touch()
        self.output(*self.admin("backup", "copy"))
        self.assertEqual(names_in(self.copy), ["identity.pem", "notes", "records.sqlite"])

        self.make_data_folder(self.folder / "other", 0)
        (self.folder / "other/records.sqlite").unlink()
        self.assert_fails_clearly("another key", *self.admin("backup", "other"))

    def test_a_half_made_backup_of_release_1_passes_for_nothing_and_can_be_made_again(self) -> None:
        (self.folder / "new").mkdir()
        tables = "CREATE TABLE matches (game, mode, seed, room, private, hash, ticks, replay)"
        self.snapshot_in_mid_write(self.folder / "new/records.sqlite", self.copy, "BEGIN", tables)
        (self.folder / "empty").mkdir()
        (self.folder / "empty/records.sqlite").touch()

        for name in ("copy", "empty"):
            before = contents(self.folder / name)
            self.assert_refuses_to_start("cut short", name)
            self.assert_fails_clearly("cut short", *self.admin("restore", name))
            self.assert_fails_clearly("cut short", *self.admin("bans", data=name))
            self.assertEqual(contents(self.folder / name), before)

            self.output(*self.admin("backup", name))
            self.assertEqual(names_in(self.folder / name), BOTH_FILES)
            self.assertEqual(count_matches(self.folder / name), 100)

    def test_a_key_from_the_settings_is_left_out_and_not_missed(self) -> None:
        (self.live / "identity.pem").rename(self.folder / "own.pem")
        own = ["--certificate", "own.pem"]
        self.assertIn("own.pem, is no part of it", self.output(*self.admin("backup", "copy", *own)))

        self.assert_fails_clearly("holds no key", *self.admin("restore", "copy", data="new"))
        self.output(*self.admin("restore", "copy", *own, data="new"))
        self.assertEqual(self.start_server("--data-dir", "new", *own).fingerprint, self.fingerprint)


class RestoreTest(DataFolderTest):
    def setUp(self) -> None:
        super().setUp()
        self.output(*self.admin("backup", "copy"))

    def assert_restored(self, folder: Path) -> None:
        self.assertEqual(self.start_server("--data-dir", folder).fingerprint, self.fingerprint)
        self.assertEqual(count_matches(folder), 100)
        self.assertEqual([name for name in names_in(folder) if not name.startswith("replaced-")], BOTH_FILES)

    def test_into_a_missing_folder(self) -> None:
        self.output(*self.admin("restore", "copy", data="a/new/home"))
        self.assert_restored(self.folder / "a/new/home")
        self.assertEqual((self.folder / "a/new/home/identity.pem").stat().st_mode & 0o777, 0o600)

    def test_over_what_a_crash_left_which_is_set_aside(self) -> None:
        self.make_data_folder(self.folder / "other", 30)
        for mode, log in (("delete", "records.sqlite-journal"), ("wal", "records.sqlite-wal")):
            crashed = self.folder / mode
            self.snapshot_in_mid_write(self.folder / "other/records.sqlite", crashed, f"PRAGMA journal_mode = {mode}")
            before = contents(crashed)
            self.assertIn(log, before)

            self.output(*self.admin("restore", "copy", data=crashed))
            self.assert_restored(crashed)
            [replaced] = crashed.glob("replaced-*")
            self.assertEqual(contents(replaced), before)

            # What was set aside is a backup too.
            self.output(*self.admin("restore", replaced, data=f"{mode}-undone"))
            self.assertEqual(count_matches(self.folder / f"{mode}-undone"), 30)
            self.assertEqual(names_in(self.folder / f"{mode}-undone"), BOTH_FILES)

    def test_not_under_a_running_server(self) -> None:
        server = self.start_server("--data-dir", "live")
        self.assert_fails_clearly("stop it first", *self.admin("restore", "copy"))
        self.assertEqual(names_in(self.live), BOTH_FILES)

        # Its claim holds also with no records open, and ends with it.
        (self.live / "records.sqlite").unlink()
        self.assert_fails_clearly("stop it first", *self.admin("restore", "copy"))
        server.process.kill()
        server.process.wait()
        self.output(*self.admin("restore", "copy"))

    def test_a_bad_backup_changes_nothing(self) -> None:
        for name in ("damaged", "short", "keyless", "newer", "foreign"):
            shutil.copytree(self.copy, self.folder / name)
        overwrite_pages(self.folder / "damaged/records.sqlite", 100, 50)
        os.truncate(self.folder / "short/records.sqlite", 100 * PAGE)
        os.truncate(self.folder / "keyless/identity.pem", 100)
        with closing(sqlite3.connect(self.folder / "newer/records.sqlite")) as records:
            records.execute("PRAGMA user_version = 99")
        shutil.copy(RELEASE_1_RECORDS.with_name("profile.sqlite"), self.folder / "foreign/records.sqlite")

        before = contents(self.live)
        causes = {"damaged": "are damaged", "short": "are damaged", "keyless": "no PEM", "newer": "newer Hopline",
                  "foreign": "no such table", "nowhere": "not a folder", "live": "data folder itself"}
        for name, cause in causes.items():
            self.assert_fails_clearly(cause, *self.admin("restore", name))
            self.assertEqual(contents(self.live), before)

        self.assert_fails_clearly("are damaged", *self.admin("restore", "damaged", data="new/home"))
        self.assertFalse((self.folder / "new").exists())

    def test_records_of_release_1_with_no_key_leave_the_server_its_own(self) -> None:
        (self.folder / "old").mkdir()
        shutil.copy(RELEASE_1_RECORDS, self.folder / "old")
        self.assertIn("keeps its own", self.output(*self.admin("restore", "old")))
        self.assertEqual(count_matches(self.live), count_matches(self.folder / "old"))
        self.assertEqual(self.start_server("--data-dir", "live").fingerprint, self.fingerprint)

    def test_the_server_finishes_a_restore_that_was_killed_between_its_moves(self) -> None:
        self.make_data_folder(self.folder / "other", 30)
        before = contents(self.folder / "other")
        moves = [(source.format(name), target.format(name)) for name in BOTH_FILES for source, target in (
            ("{}", ".hopline-restoring/replaced/{}"), (".hopline-restoring/{}", "{}"))]

        for done in range(len(moves) + 1):
            data = self.folder / f"after-{done}"
            shutil.copytree(self.folder / "other", data)
            shutil.copytree(self.copy, data / ".hopline-restoring")
            (data / ".hopline-restoring/replaced").mkdir()
            for source, target in moves[:done]:
                (data / source).rename(data / target)

            self.assert_restored(data)
            self.assertEqual([contents(replaced) for replaced in data.glob("replaced-*")], [before])

    @unittest.skipUnless(os.geteuid() == 0, "only root can give files away")
    def test_root_gives_what_it_makes_to_the_servers_user(self) -> None:
        def owners(folder: Path) -> set[tuple[int, int]]:
            return {(path.stat().st_uid, path.stat().st_gid) for path in folder.rglob("*")}

        # As systemd makes it, and as a container's volume is.
        (self.folder / "state").mkdir()
        os.chown(self.folder / "state", 61234, 61234)
        self.live.chmod(0o1777)
        os.chown(self.live / "records.sqlite", 10001, 10001)

        for data, user in ((self.folder / "state", 61234), (self.live, 10001)):
            self.output(*self.admin("restore", "copy", data=data))
            self.assertEqual({(data / name).stat().st_uid for name in BOTH_FILES}, {user})
            self.output(*self.admin("backup", f"of-{user}", data=data))
            self.assertEqual(owners(self.folder / f"of-{user}"), {(user, user)})


class TroubleTest(DataFolderTest):
    def test_damaged_records_are_refused_until_they_are_restored(self) -> None:
        self.output(*self.admin("backup", "copy"))
        overwrite_pages(self.live / "records.sqlite", 100, 50)
        self.assert_refuses_to_start("live/records.sqlite is damaged", "live")
        self.assert_refuses_to_start("admin restore", "live")
        self.assert_fails_clearly("live/records.sqlite is damaged", *self.admin("backup", "second"))

        self.output(*self.admin("restore", "copy"))
        self.assertEqual(len(self.start_server("--data-dir", "live", "--http-port", 0).api("matches?limit=200")), 100)

    def test_damage_under_a_running_server_is_logged(self) -> None:
        server = self.start_server("--data-dir", "live", "--http-port", 0)
        overwrite_pages(self.live / "records.sqlite", 100, 50)
        self.output(*self.admin("ban", "192.0.2.1"))  # the server then drops the pages that it has cached

        self.assertRaisesRegex(OSError, "503", server.api, "matches?limit=200")
        server.logged("(live/records.sqlite is damaged.*admin restore)")

    def test_records_that_have_filled_the_disk_are_pruned_at_the_start(self) -> None:
        self.grow(self.live, 200)
        disk = self.on_small_disk("4m", "cp live/* small; cat /dev/zero >small/filler 2>/dev/null")
        server = self.start_server("--data-dir", "small", "--max-records-mb", 2, "--http-port", 0, under=disk)
        server.logged(r"(pruned the records to 1\.8 MB)")

        # The server's own mount namespace holds the disk.
        small = Path(f"/proc/{server.process.pid}/cwd/small")
        self.assertLess((small / "records.sqlite").stat().st_size, 2 * 1024 * 1024)
        self.assertEqual(server.api("matches")[0]["id"], 300)
