"""The .deb and its unit under a real systemd, in a container with no network. Needs root and podman.

HOPLINE_SYSTEMD_ROOT names a Debian root with systemd and the server's libraries, and HOPLINE_RELEASE1_BIN release 1's build.
"""

import json
import os
import re
from pathlib import Path

from programs import BIN, ProgramTest, wait_for

PODMAN = ["podman", "--runtime", "runc"]
UNIT = "hopline-server"


class PackageTest(ProgramTest):
    def boot(self, *command: str) -> None:
        self.addCleanup(self.finish, *PODMAN, "rm", "--force", "--time", 0, self.folder.name)
        # systemd needs SYS_ADMIN to make the unit's sandbox.
        self.output(*PODMAN, "run", "--detach", "--name", self.folder.name, "--network", "none", "--cap-add", "SYS_ADMIN,NET_ADMIN",
                    "--security-opt", "seccomp=unconfined", "--ulimit", "nofile=4096:4096", "--ulimit", "nproc=4096:4096",
                    "--volume", f"{self.folder}:/packages:ro", "--rootfs", f"{os.environ['HOPLINE_SYSTEMD_ROOT']}:O", *command)

    def shell(self, script: str) -> str:
        return self.output(*PODMAN, "exec", self.folder.name, "sh", "-ec", script).strip()

    def install(self, programs: Path, name: str) -> None:
        self.output("cpack", "--config", programs.parent / "CPackConfig.cmake", "-B", self.folder / name)
        self.reinstall(name)

    def reinstall(self, name: str) -> None:
        # The root lacks the window's libraries.
        self.shell(f"dpkg --force-depends --install /packages/{name}/hopline_*.deb")

    def unit(self, field: str) -> str:
        return self.shell(f"systemctl show --value --property {field} {UNIT}")

    def logged(self, pattern: str) -> str:
        """From the unit's latest run."""
        log = f"journalctl --output cat _SYSTEMD_INVOCATION_ID=$(systemctl show --value --property InvocationID {UNIT})"
        return wait_for(pattern, lambda: re.search(pattern, self.shell(log)))[1]

    def test_upgrade_sandbox_reload_crash_and_removal(self) -> None:
        self.boot("/lib/systemd/systemd")
        wait_for("systemd", lambda: self.shell("systemctl is-system-running || true") in ("running", "degraded"))
        # Outside a container systemd does this itself. Credentials need it.
        self.shell("mount --make-rshared /")
        self.shell("ip link add lan type veth peer name switch; ip link set switch up; ip link set lan up;"
                   "ip address add 192.0.2.7/24 dev lan; ip route add default via 192.0.2.1")

        # Upgrading from release 1 restarts it, with the same key.
        self.install(Path(os.environ["HOPLINE_RELEASE1_BIN"]), "old")
        self.shell(f"systemctl enable --now {UNIT}")
        fingerprint = self.logged(r"invite link: \S+#(\w+)")
        self.shell(f"""
            mkdir /etc/hopline /etc/systemd/system/{UNIT}.service.d
            echo 'http-port = 7461' >/etc/hopline/server.toml
            install -m 600 /dev/null /etc/hopline/password; echo pond >/etc/hopline/password
            echo HOPLINE_CONFIG=/etc/hopline/server.toml >/etc/default/{UNIT}
            printf '%s\\n' [Service] LoadCredential=password:/etc/hopline/password Environment=HOPLINE_PASSWORD_FILE=%d/password \\
                >/etc/systemd/system/{UNIT}.service.d/password.conf""")
        self.install(BIN, "new")
        self.assertEqual(self.logged(r"invite link: (\S+)"), f"hopline://192.0.2.7:7460/#{fingerprint}")
        self.assertEqual(self.logged("clients need (.*)"), "a password")

        # All of its work can be done inside the sandbox.
        self.assertIn("Seccomp:\t2", self.shell(f"cat /proc/{self.unit('MainPID')}/status"))
        race = self.shell("hopline-bot 127.0.0.1 --password pond --mode race --count 2 --option rounds=1 --option crossings=1")
        self.assertEqual({json.loads(line)["transport"] for line in race.splitlines()}, {"udp"})
        self.shell(f"{UNIT} health --http-port 7461; {UNIT} admin --data-dir /var/lib/hopline backup /tmp/backup")

        # A reload reads a key that only a group may read.
        self.shell(f"""
            printf '%s\\n' [Service] SupplementaryGroups=games >/etc/systemd/system/{UNIT}.service.d/group.conf
            systemctl daemon-reload; systemctl restart {UNIT}""")
        self.logged("(invite link)")
        process = self.unit("MainPID")
        self.shell(f"""
            install -m 640 -g games /tmp/backup/identity.pem /etc/hopline/pond.pem
            echo 'certificate = "/etc/hopline/pond.pem"' >>/etc/hopline/server.toml
            systemctl reload {UNIT}""")
        self.assertEqual(self.logged("(reloaded.*|cannot reload.*)"), "reloaded; changes: 1")
        self.assertEqual(self.unit("MainPID"), process)

        # Even a stop that looks clean is made good, unless systemd asked for it.
        self.shell(f"kill {process}")
        wait_for("a restart", lambda: self.unit("MainPID") not in ("0", process))

        # An upgrade leaves a stopped server stopped.
        self.shell(f"systemctl stop {UNIT}")
        self.assertEqual(self.unit("Result"), "success")
        self.reinstall("new")
        self.assertEqual(self.unit("ActiveState"), "inactive")

        self.shell(f"systemctl start {UNIT}; dpkg --remove hopline")
        self.assertEqual(self.unit("ActiveState"), "inactive")
        self.shell("dpkg --purge hopline; test -s /var/lib/hopline/records.sqlite; test -s /var/lib/hopline/identity.pem")
        self.assertNotIn(UNIT, self.shell("ls /etc/systemd/system/multi-user.target.wants"))

    def test_it_comes_and_goes_on_a_machine_without_systemd(self) -> None:
        self.boot("sleep", "infinity")
        self.shell("rm /bin/systemctl")
        self.install(BIN, "new")
        self.reinstall("new")
        self.shell(f"{UNIT} --version; dpkg --purge hopline")
        self.assertEqual(self.shell(f"command -v {UNIT} || true"), "")
