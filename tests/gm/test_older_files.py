"""Orders that release 1.0.0 accepted. `orders.json` has what it took each file to mean."""

import json
import shutil
from pathlib import Path

import pytest

from fieldpost.umpire.campaign.site_root import SiteRoot
from fieldpost.umpire.orders.inbox import OrderInbox
from support.gm import GM, git

FROZEN = Path(__file__).parents[1] / "frozen" / "format-1" / "accepted"
MEANT = json.loads((FROZEN / "orders.json").read_text())


def with_filed(case, tmp_path):
    gm = GM(tmp_path / "root")
    shutil.copytree(FROZEN / "war", gm.folder)
    shutil.copytree(FROZEN / "filed" / case, gm.folder / "turns/001", dirs_exist_ok=True)
    (gm.root / "mkdocs.yml").write_text("site_name: An old war\n")
    git(gm.root, "init")
    gm.commit()
    return gm


def on_file(gm):
    inbox = OrderInbox(SiteRoot(gm.root).campaign(), "confederate")
    (sent,) = inbox.filed()
    return inbox.reads_otherwise(sent), sorted(map(str, sent.reading.orders))


@pytest.mark.parametrize("case", ["form", "letter", "two-tildes", "notes", "listed"])
def test_a_clean_file_gives_the_same_orders_and_holds_nothing_up(case, tmp_path):
    assert on_file(with_filed(case, tmp_path)) == (False, sorted(MEANT[case]))


@pytest.mark.parametrize(
    "case",
    [
        *("one-tilde", "long-strike", "number", "number-in-cell", "number-in-list"),
        *("dashes", "column", "anyway"),
    ],
)
def test_a_file_that_now_gives_other_orders_is_noticed(case, tmp_path):
    noticed, orders = on_file(with_filed(case, tmp_path))

    assert noticed and orders != sorted(MEANT[case])


def test_so_is_one_that_was_committed_by_hand(tmp_path):
    gm = with_filed("number", tmp_path)
    (gm.folder / "turns/001/receipts.yaml").unlink()
    gm.commit()

    assert on_file(gm)[0]


def test_the_turn_waits_and_names_the_file_until_it_is_submitted_again(tmp_path):
    gm = with_filed("one-tilde", tmp_path)
    gm.stand_fast("union")

    assert "no longer read the same" in gm("status")
    assert "confederate.txt:1: these orders were accepted" in gm.refused("resolve --now")

    gm("submit confederate campaign/war/turns/001/orders/confederate.txt")
    gm("resolve --now")
    played = gm.read("turns/001/inputs.yaml")
    assert "Stuart G11-G9" in played and "Pegram G5-F5" not in played
