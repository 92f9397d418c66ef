"""Serving `site/` to this computer, or to the room."""

import socket
import ssl
from datetime import UTC, datetime, timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID

from fieldpost.core.problems import refusal
from fieldpost.core.remedies import Step

PORT = 8000


class _Pages(SimpleHTTPRequestHandler):
    timeout = 30

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that drops the line, as it does at a certificate warning, is no news."""


def open_server(
    site: Path, keep_in: Path | None, host: str | None, port: int
) -> tuple[ThreadingHTTPServer, str]:
    """A server and its address. With a folder to `keep_in` a certificate, it serves the room."""
    name = host or (lan_address() if keep_in else "localhost")
    listen = host or ("" if keep_in else "127.0.0.1")
    try:
        server = _Server((listen, port), partial(_Pages, directory=str(site)))
    except OSError as error:
        message = f"cannot serve on {name}, port {port}: {str(error.strerror).lower()}"
        raise refusal(message, Step.OTHER_PORT()) from None
    if keep_in:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate(keep_in, name))
        # Each handshake then runs in its own thread, where a stalled phone holds up nobody else.
        server.socket = context.wrap_socket(server.socket, True, do_handshake_on_connect=False)
    return server, f"{'https' if keep_in else 'http'}://{name}:{server.server_port}/"


def lan_address() -> str:
    """This computer's address on its network. Asking for a route sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return socket.gethostname()
        return str(probe.getsockname()[0])


def certificate(keep_in: Path, host: str) -> Path:
    """A self-signed certificate with its key. It is kept, so that a browser asks only once."""
    file, now = keep_in / f"{host.replace(':', '-')}.pem", datetime.now(UTC)
    if file.exists():
        kept = x509.load_pem_x509_certificate(file.read_bytes())
        if kept.not_valid_after_utc > now + timedelta(days=1):
            return file
    try:
        address: x509.GeneralName = x509.IPAddress(ip_address(host))
    except ValueError:
        address = x509.DNSName(host)
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Fieldpost")])
    made = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=365))
        .add_extension(x509.SubjectAlternativeName([address, x509.DNSName("localhost")]), False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    draft = file.with_suffix(".new")
    draft.touch(0o600)
    draft.write_bytes(made.public_bytes(pem) + private)
    return draft.replace(file)
