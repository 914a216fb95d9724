"""A server's key changes, and an authority of the test's own does or does not vouch for the new one."""

import contextlib
import socket
import ssl
import subprocess
from collections.abc import Callable
from pathlib import Path

from programs import BIN, ProgramTest, Server, result_lines

BOT = BIN / "hopline-bot"
OLD_KEY = "0" * 32
# The frog is run over on its first hop.
SHORT_GAME = ["--mode", "classic", "--seed", 4, "--script", "hop.txt", "--data-dir", "pins"]
AUTHORITY = "basicConstraints=critical,CA:true"


class RenewalTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "hop.txt").write_text("0 up\n")
        self.issue("root", None, AUTHORITY)
        self.issue("intermediate", "root", AUTHORITY)
        self.env["SSL_CERT_FILE"] = "root.crt"

    def issue(self, name: str, issuer: str | None, *extensions: str, days: int = 2) -> Path:
        """Returns a file with the key, the certificate and its issuer's."""
        key, request, certificate = (f"{name}.{kind}" for kind in ("key", "csr", "crt"))
        (self.folder / "extensions").write_text("\n".join(extensions))
        signer = ["-CA", f"{issuer}.crt", "-CAkey", f"{issuer}.key"] if issuer else ["-key", key]

        self.output("openssl", "req", "-new", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-noenc",
                    "-subj", f"/CN={name}", "-keyout", key, "-out", request)
        self.output("openssl", "x509", "-req", "-in", request, *signer, "-days", days, "-extfile", "extensions",
                    "-out", certificate)

        parts = [key, certificate, *([f"{issuer}.crt"] if issuer else [])]
        whole = self.folder / f"{name}.pem"
        whole.write_text("".join((self.folder / part).read_text() for part in parts))
        return whole

    def serve(self, certificate: Path) -> Server:
        """The player has met another key there before."""
        server = self.start_server("--certificate", certificate, "--data-dir", certificate.stem)
        (self.folder / "pins").mkdir(exist_ok=True)
        links = [f"hopline://{host}:{server.port}/#{OLD_KEY}" for host in ("localhost", "127.0.0.1")]
        (self.folder / "pins/servers.toml").write_text(f"servers = {links}")
        return server

    def pins(self) -> str:
        return (self.folder / "pins/servers.toml").read_text()

    def assert_plays(self, address: str) -> None:
        [line] = result_lines(self.output(BOT, address, *SHORT_GAME))
        self.assertEqual(line["outcome"], "lost")

    def assert_refused(self, cause: str, address: str) -> None:
        before = self.pins()
        self.assert_fails_clearly(cause, BOT, address, *SHORT_GAME)
        self.assertEqual(self.pins(), before)

    def test_a_renewed_key_is_pinned_in_place_of_the_old(self) -> None:
        server = self.serve(self.issue("renewed", "intermediate", "subjectAltName=DNS:localhost"))
        self.assert_refused("is for another name", server.address)

        self.assert_plays(f"localhost:{server.port}")
        self.assertIn(f"localhost:{server.port}/#{server.link.split('#')[1]}", self.pins())

        # A pinned key needs no authority, but an old link does.
        old_link = f"hopline://localhost:{server.port}/#{OLD_KEY}"
        self.assert_plays(old_link)
        del self.env["SSL_CERT_FILE"]
        self.assert_plays(f"localhost:{server.port}")
        self.assert_refused("not the one expected.", old_link)

    def test_an_authority_may_vouch_for_an_ip_address(self) -> None:
        self.assert_plays(self.serve(self.issue("renewed", "root", "subjectAltName=IP:127.0.0.1")).address)

    def test_any_other_changed_key_is_refused(self) -> None:
        ours = "subjectAltName=DNS:localhost"
        self.issue("no-authority", "root", "basicConstraints=CA:false")
        causes = {
            self.issue("expired", "intermediate", ours, days=0): "is out of date",
            self.issue("elsewhere", "intermediate", "subjectAltName=DNS:pond.test"): "is for another name",
            self.issue("self-signed", None, ours): "not the one expected.",
            self.issue("for-a-client", "intermediate", ours, "extendedKeyUsage=clientAuth"): "not the one expected.",
            self.issue("badly-issued", "no-authority", ours): "not the one expected.",
        }
        for certificate, cause in causes.items():
            with self.subTest(certificate.stem):
                self.assert_refused(cause, f"localhost:{self.serve(certificate).port}")

    def meet_other_tls(self, host: str, adjust: Callable[[ssl.SSLContext], None]) -> str:
        """Returns what a bot says of a TLS server that hangs up after the handshake."""
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.folder / "root.pem")
        adjust(context)

        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.settimeout(60)
            bot = self.start(BOT, f"{host}:{listener.getsockname()[1]}", stderr=subprocess.PIPE)
            with listener.accept()[0] as caller, contextlib.suppress(ssl.SSLError):
                context.wrap_socket(caller, server_side=True).close()
        return bot.communicate(timeout=60)[1]

    def test_a_name_is_sent_as_sni_and_an_address_is_not(self) -> None:
        names: list[str | None] = []

        def note_names(context: ssl.SSLContext) -> None:
            context.sni_callback = lambda _socket, name, _context: names.append(name)

        for host in ("localhost", "127.0.0.1", "127.1"):
            self.assertIn("hung up without a word", self.meet_other_tls(host, note_names))
        self.assertEqual(names, ["localhost", None, None])

    def test_an_older_tls_is_named(self) -> None:
        def speak_1_2(context: ssl.SSLContext) -> None:
            context.maximum_version = ssl.TLSVersion.TLSv1_2

        self.assertIn("speaks TLS, but not as a Hopline server does", self.meet_other_tls("127.0.0.1", speak_1_2))
