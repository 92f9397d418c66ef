"""Plain text from the mailbox waits for the GM."""

from datetime import UTC, datetime
from email.message import EmailMessage
from itertools import count

from fieldpost.post.delivery import Delivery
from fieldpost.umpire.campaign.site_root import site_root
from fieldpost.umpire.turns.collecting.collect import collect
from support.gm import at
from support.post import ATTACK, HOLD, Player, on_file

_ids = count()


def mail(body, sender="Ann@example.org"):
    message = EmailMessage()
    message["From"], message["Subject"] = sender, "Orders"
    message.set_content(body)
    return Delivery(bytes(message), datetime.now(UTC), f"1:{next(_ids)}", sender)


def deliver(gm, *mails):
    with site_root(gm.root) as root:
        return [item.fate for item in collect(root.campaigns(), mails, datetime.now(UTC)).items]


def test_plain_text_is_held_until_it_is_accepted_as_of_when_it_came(club):
    with at("2027-06-01T20:41Z"):
        letter = mail(ATTACK)
        assert deliver(club, letter, letter) == ["held", "ignored"]
    assert on_file(club) == {}
    (held,) = club.json("held")
    assert "Ann@example.org, the listed address of soviet/ann" in club("held")
    assert "| GR217: MOB-W-NW-FORW" in club("held")

    with at("2027-06-02T08:00Z"):
        club(f"accept {held['id']}")
        assert deliver(club, letter) == ["ignored"]

    assert on_file(club)["soviet-ann.txt"].strip() == ATTACK.strip()
    assert "2027-06-01T20:41" in club.read("turns/001/receipts.yaml")
    assert club.json("held") == [] and club.git("status", "--porcelain") == ""


def test_a_stranger_s_form_is_held_and_a_listed_address_cannot_pass_for_another(club):
    form = club("form soviet --part bo")
    assert deliver(club, mail(form, "who@example.org"), mail(form)) == ["held", "held"]
    stranger, forged = club.json("held")

    assert (stranger["sender"], stranger["listed"], forged["sender"]) == (
        "soviet/bo",
        False,
        "soviet/ann",
    )
    assert "the form of bo, not of ann" in club.refused(f"accept {forged['id']}")
    club(f"drop {forged['id']} {stranger['id']}")
    assert club.json("held") == [] and "no message" in club.refused(f"drop {forged['id']}")


def test_a_flood_fills_nothing_and_crowds_out_no_envelope(club):
    form, bo = club("form soviet --part ann"), Player(club, "soviet/bo")
    junk = [mail(f"Buy {n}", "spam@example.org") for n in range(40)]
    junk += [mail("fieldpost1." + "a" * 1600) for _ in range(10)]
    before = club.snapshot()
    assert set(deliver(club, *junk)) == {"ignored"} and club.snapshot() == before

    fates = deliver(club, *(mail(form) for _ in range(30)), mail(bo.seal(HOLD)))

    assert fates == ["held"] * 6 + ["ignored"] * 24 + ["filed"]
    assert [each["kept"] for each in club.json("held")] == [True] * 5 + [False]


def test_an_envelope_that_was_cut_short_is_brought_to_the_gm(club):
    assert deliver(club, mail(Player(club, "soviet/ann").seal(ATTACK)[:1000])) == ["held"]


def test_a_turn_waits_for_held_mail_until_a_day_after_the_deadline(club, tmp_path):
    with at("2027-06-01T12:00Z"):
        club.set("when_late: resolve")
        club("open --minutes 60")
        form = club("form soviet --part bo")
        deliver(club, mail(ATTACK), mail(form, "who@example.org"))
    with at("2027-06-02T12:59Z"):
        assert "is resolved" not in club("resolve")
        ((side, part, what),) = club.awaited
        assert (side, part) == ("soviet", "ann") and "held" in what
        overruled, answered = club.copy(tmp_path / "overruled"), club.copy(tmp_path / "answered")
        assert "is resolved" in overruled("resolve --now")
        Player(answered, "soviet/ann").send(ATTACK)
        assert "is resolved" in answered("resolve")
    with at("2027-06-02T13:01Z"):
        assert "is resolved" in club("resolve")
    assert "came during turn 1" in club.refused(f"accept {club.json('held')[0]['id']}")
