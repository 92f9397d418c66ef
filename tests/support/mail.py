"""A real Dovecot, and an SMTP server that delivers to it, on loopback and behind a test CA."""

import getpass
import os
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from email import message_from_bytes, policy
from email.message import EmailMessage
from itertools import count
from pathlib import Path

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from imapclient import IMAPClient

from support.browser import missing

PASSWORD = "open-sesame"

_DOVECOT = """
base_dir = {home}/run
state_dir = {home}/state
log_path = {home}/log
listen = 127.0.0.1
protocols = imap
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
auth_failure_delay = 0
mail_fsync = never
ssl = required
ssl_cert = <{home}/server.pem
ssl_key = <{home}/server.pem
mail_location = maildir:{home}/mail/%n
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={home}/mail/%n
}}
namespace inbox {{
  inbox = yes
  mailbox Spam {{
    auto = create
    special_use = \\Junk
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {starttls}
  }}
  inet_listener imaps {{
    port = {imap}
  }}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def letter(sender, text, **headers):
    mail = EmailMessage()
    for name, value in {"From": sender, "Subject": "Orders", **headers}.items():
        mail[name.replace("_", "-")] = value
    mail.set_content(text)
    return mail


class PostOffice:
    """Each test has a mailbox of its own. Mail for any other address lands in `sent`."""

    def __init__(self, home):
        self.home, self.numbers, self.sent, self.refusing = home, count(), [], set()
        self.imap, self.starttls, self.smtp = free_port(), free_port(), free_port()
        self.address = None
        authority = trustme.CA()
        authority.cert_pem.write_to_path(home / "authority.pem")
        self.certificate = authority.issue_cert("127.0.0.1")
        self.certificate.private_key_and_cert_chain_pem.write_to_path(home / "server.pem")
        self.trusting = ssl.create_default_context(cafile=home / "authority.pem")

    def settings(self, **other):
        servers = {"imap": f"127.0.0.1:{self.imap}", "smtp": f"127.0.0.1:{self.smtp}", **other}
        listed = ", ".join(f'{name}: "{server}"' for name, server in servers.items())
        return f"post: {{mailbox: {{address: {self.address}, {listed}}}}}"

    def deliver(self, mail, received=None):
        """As a mail server does, into the Maildir. The file's time is Dovecot's time of receipt."""
        folder = self.home / "mail" / self.address.partition("@")[0]
        for each in (folder, folder / "cur", folder / "new", folder / "tmp"):
            if not each.exists():
                each.mkdir()
                each.chmod(0o777)
        file = folder / "tmp" / f"{next(self.numbers):010}.test"
        file.write_bytes(bytes(mail).replace(b"\r\n", b"\n"))
        file.chmod(0o666)
        os.utime(file, (received.timestamp() if received else time.time(),) * 2)
        file.rename(folder / "new" / file.name)

    def mail_program(self):
        client = IMAPClient("127.0.0.1", self.imap, ssl_context=self.trusting)
        client.login(self.address, PASSWORD)
        return client

    def subjects(self, address):
        return [mail["Subject"] for mail in self.sent if mail["To"] == address]

    async def handle_DATA(self, server, session, envelope):
        (to,) = envelope.rcpt_tos
        if to in self.refusing:
            return "550 No such user"
        if to == self.address:
            self.deliver(envelope.original_content)
        elif not session.authenticated:
            return "554 Relay access denied"
        self.sent.append(message_from_bytes(envelope.original_content, policy=policy.default))
        return "250 OK"


def _log_in(server, session, envelope, mechanism, login):
    return AuthResult(success=login.password == PASSWORD.encode(), handled=False)


def _start_dovecot(office):
    program = shutil.which("dovecot", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program:
        missing("Dovecot is not on the PATH")
    import grp  # neither is on Windows
    import pwd

    user = "nobody" if os.geteuid() == 0 else getpass.getuser()
    group = grp.getgrgid(pwd.getpwnam(user).pw_gid).gr_name
    config = office.home / "dovecot.conf"
    config.write_text(_DOVECOT.format(**vars(office), user=user, group=group, password=PASSWORD))
    dovecot = subprocess.Popen([program, "-F", "-c", config])
    while not (office.home / "run" / "master.pid").exists():
        assert dovecot.poll() is None, "Dovecot did not start"
        time.sleep(0.05)
    return dovecot


@pytest.fixture(scope="session")
def post_office():
    # Dovecot reads mail as an ordinary user, who cannot enter pytest's own folders.
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "mail").mkdir()
        home.chmod(0o755)
        (home / "mail").chmod(0o777)
        office = PostOffice(home)
        dovecot = _start_dovecot(office)
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        office.certificate.configure_cert(context)
        smtp = Controller(
            office,
            "127.0.0.1",
            office.smtp,
            server_hostname="post.example.org",
            tls_context=context,
            require_starttls=True,
            authenticator=_log_in,
        )
        try:
            smtp.start()
            yield office
            smtp.stop()
        finally:
            dovecot.terminate()
            dovecot.wait()


@pytest.fixture
def office(post_office, monkeypatch):
    """An empty mailbox, with its password and its certificate's authority in the environment."""
    post_office.address = f"war{next(post_office.numbers)}@example.org"
    post_office.sent.clear()
    post_office.refusing.clear()
    monkeypatch.setenv("SSL_CERT_FILE", str(post_office.home / "authority.pem"))
    monkeypatch.setenv("FIELDPOST_MAIL_PASSWORD", PASSWORD)
    return post_office
