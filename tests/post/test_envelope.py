"""The envelope, and finding it in what carried it."""

import textwrap
import zlib
from base64 import b32encode
from datetime import UTC, datetime
from email.message import EmailMessage
from random import Random

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from fieldpost.post.envelope import Envelope, Keyring, seal
from fieldpost.post.finding import envelope_words
from fieldpost.post.link_keys import LinkKey

TOM, ANN = LinkKey("T" * 42 + "A"), LinkKey("A" * 43)
NOON = datetime(2027, 1, 2, 12, tzinfo=UTC)


def envelope(text="PzR1: MOB-E-NE-FORW", kind="orders"):
    return Envelope(
        campaign="war", turn=1, run=1, sender="axis/tom", written=NOON, kind=kind, text=text
    )


def opened(content):
    ring = Keyring([("ann", ANN), ("tom", TOM)])
    found = {each.id: each for letters in envelope_words(content) for each in ring.open(letters)}
    return [(each.holder, each.envelope) for each in found.values()]


def wrapped(word, lead="", width=72):
    return "\r\n".join(lead + line for line in textwrap.wrap(word, width))


def mailed(body, **how):
    message = EmailMessage()
    message["From"] = "tom@example.org"
    message.set_content(body, **how)
    return bytes(message)


CARRIERS = {
    "bare": lambda word: word.encode(),
    "in a greeting": lambda word: f"Hello, these are mine: {word} thanks and see you".encode(),
    "wrapped and quoted twice": lambda word: wrapped(f"He wrote {word}", "> > ", 13).encode(),
    "in capitals": lambda word: word.upper().encode(),
    "as a chat's line": lambda word: f"Tom: ```{word}```\n\nAnn: ok".encode(),
    "saved as UTF-16": lambda word: f"Grüße\n{word}".encode("utf-16"),
    "after one cut short": lambda word: f"{word[:900]} sorry: {word}".encode(),
    "quoted-printable": lambda word: mailed(wrapped(word + " é", "> "), cte="quoted-printable"),
    "base64": lambda word: mailed(word, cte="base64"),
    "HTML": lambda word: mailed(wrapped(word, "<br>&gt;&nbsp;"), subtype="html"),
}


@pytest.mark.parametrize("carrier", CARRIERS)
def test_an_envelope_survives_what_carries_it(carrier):
    assert opened(CARRIERS[carrier](seal(envelope(), TOM))) == [("tom", envelope())]


def test_its_length_tells_nothing_of_an_ordinary_message_and_fits_a_mail_link():
    orders = "".join(f"Regiment{n}: MOB-E-NE-FORW\n" for n in range(60))
    words = [seal(each, TOM) for each in (envelope(""), envelope("Hm", "note"), envelope(orders))]

    assert {len(word) for word in words} == {1611}
    assert all(word.removeprefix("fieldpost1.").isalnum() for word in words)


def test_a_long_one_doubles():
    long = envelope(Random(1).randbytes(3000).hex())
    word = seal(long, TOM)

    assert len(word) == 11 + 6400 and opened(f"{word} and more".encode()) == [("tom", long)]


def test_one_that_is_altered_or_a_stranger_s_does_not_open():
    word = seal(envelope(), TOM)
    altered = word[:500] + ("a" if word[500] != "a" else "b") + word[501:]

    assert (
        opened(altered.encode()) == opened(seal(envelope(), LinkKey("B" * 42 + "A")).encode()) == []
    )


@pytest.mark.parametrize("inside", [b"not JSON", b'{"turn": 1}', b" " * 900_000])
def test_a_true_seal_around_nonsense_opens_as_nothing(inside):
    padded = zlib.compress(inside).ljust(972, b"\0")
    sealed = bytes(12) + AESGCM(TOM.envelope).encrypt(bytes(12), padded, b"fieldpost1.")

    assert len(sealed) == 1000 and opened(b"fieldpost1." + b32encode(sealed)) == []
