"""A throwaway PostgreSQL for one test, in a folder and on a port of its own."""

import os
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from programs import free_port, wait_for

PASSWORD = "lily-pad-7"
# Debian keeps the server's programs off the PATH.
PROGRAMS = Path(subprocess.check_output(["pg_config", "--bindir"], text=True).strip())
# It refuses to run as root.
USER = "postgres" if os.geteuid() == 0 else None


class Postgres:
    def __init__(self, test: unittest.TestCase, *settings: str) -> None:
        self.folder = Path(test.enterContext(tempfile.TemporaryDirectory(prefix="hopline-postgres-")))
        self.port = free_port()
        self.url = self.url_at(self.port)
        self.settings = settings or ("fsync=off",)

        (self.folder / "password").write_text(PASSWORD)
        if USER:
            shutil.chown(self.folder, USER)
            shutil.chown(self.folder / "password", USER)
        subprocess.run([PROGRAMS / "initdb", "--pgdata=data", "--username=hopline", "--pwfile=password", "--no-sync",
                        "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C"],
                       cwd=self.folder, user=USER, check=True, stdout=subprocess.DEVNULL)
        self.start()
        test.addCleanup(self.stop)

    @staticmethod
    def url_at(port: int) -> str:
        return f"postgresql://hopline:{PASSWORD}@127.0.0.1:{port}/postgres"

    def start(self) -> None:
        settings = (f"port={self.port}", "listen_addresses=127.0.0.1", "unix_socket_directories=", *self.settings)
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen([str(PROGRAMS / "postgres"), "-D", "data", *(f"--{each}" for each in settings)],
                                            cwd=self.folder, user=USER, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        wait_for("PostgreSQL", lambda: subprocess.run([PROGRAMS / "pg_isready", "--quiet", "--dbname", self.url]).returncode == 0)

    def stop(self) -> None:
        """As in a crash: no client is told."""
        if self.process.poll() is None:
            self.thaw()
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()

    def freeze(self) -> None:
        self.signal_all("STOP")

    def thaw(self) -> None:
        self.signal_all("CONT")

    def signal_all(self, name: str) -> None:
        self.process.send_signal(signal.Signals[f"SIG{name}"])
        subprocess.run(["pkill", f"-{name}", "--parent", str(self.process.pid)], check=False)

    def rows(self, sql: str) -> list[str]:
        command = [str(PROGRAMS / "psql"), "--no-psqlrc", "--quiet", "--tuples-only", "--no-align", self.url, "--command", sql]
        return subprocess.check_output(command, text=True).splitlines()
