"""The umpire's page shows who has sent orders, and no other reader can tell."""

import base64
import re
from random import Random

from fieldpost.publish.files import SecretPage
from fieldpost.publish.site.sealing import Sealer
from support.built import as_read
from support.gm import GETTYSBURG, at
from support.site_sample import sample


def read(gm):
    with at("2027-01-02T18:00Z"):
        gm("build --no-resolve --stage ../stage")
    keys = {name: link.partition("=")[2] for name, link in gm.json("keys").items()}
    folder = gm.root.parent / "stage"
    return {each: as_read(folder, each, keys.get(each)) for each in ("public", *keys)}


def table(files):
    body = (
        files["docs/war/umpire/000.sealed.js"].partition("fp-senders")[2].partition("</table>")[0]
    )
    rows = re.findall(r"<tr[^>]*>(<td>.*?)</tr>", body)
    return [
        [re.sub("<.*?>", "", cell) for cell in re.findall("<td>(.*?)</td>", row)] for row in rows
    ]


def test_the_umpire_alone_sees_who_has_sent_and_when(start):
    gm = start(GETTYSBURG)
    before = read(gm)
    with at("2027-01-02T12:34Z"):
        gm(f"submit union {gm.sample('union')}")
    after = read(gm)

    assert table(before["umpire"]) == [["Confederate", "", "Missing"], ["Union", "", "Missing"]]
    assert table(after["umpire"]) == [
        ["Confederate", "", "Missing"],
        ["Union", "Sat 02 Jan, 12:34 UTC", "Sent"],
    ]
    assert after["public"] == before["public"] and after["confederate"] == before["confederate"]

    gm.write("turns/001/orders/confederate.txt", "Nobody A1-Z9\nHeth Z1-Z2")
    assert table(read(gm)["umpire"])[0][2] == "Faulty"


def test_the_list_never_tips_the_padding_over(tmp_path):
    """However nearly full the page is, its size is the same with the list as without."""
    sealer, noise = Sealer(sample(pad_kib=16), tmp_path), Random(1).randbytes(17_000)
    sizes = []
    for length in range(14_600, 16_800, 100):
        rest = base64.b64encode(noise[:length]).decode()
        pages = (
            SecretPage("umpire", "003", [rest + senders], weighed_as=rest)
            for senders in ("", base64.b64encode(Random(2).randbytes(600)).decode())
        )
        sizes.append([sealer.seal(page).pad_kib for page in pages])
    assert {tuple(pair) for pair in sizes} == {(16, 16), (32, 32)}
