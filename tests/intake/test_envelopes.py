"""However a game's orders are wrapped and saved, they read as the clean file does."""

import codecs
import csv
import io
import json
from datetime import UTC, datetime
from email.message import EmailMessage

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from support.gm import GETTYSBURG, KONRAD, ORBAT

ORDERS = {
    KONRAD: (
        "axis",
        ["PzG1: DEF-E-FORW", "PzG113: RES", "PzR1: MOB-E-NE-FORW", "attach sPz509 to PzR1"],
    ),
    GETTYSBURG: ("union", ["Tidball L9-J8", "Wadsworth H6-H7", "Wadsworth defend H7 delay"]),
    ORBAT: (
        "german",
        [
            "GA: move 45,60; fire at will",
            "GR: rush 45,50 to 40,60; hold fire",
            "GTk: stay; fire at will within 30",
        ],
    ),
}
"""Canonical lines, which are also the clean file."""

HELLO, GOODBYE = "Dear Zoë,\n\nHere they are \u2013 good luck!\n", "\nÜdvözlettel,\nAndrás\n"


def text(lines, before="", after=""):
    return "".join(f"{before}{line}{after}\n" for line in lines)


def letter(lines):
    return HELLO + text(lines) + GOODBYE


def rows(lines):
    return [line.replace(":", "", 1).split(" ", 1) for line in lines]


def sheet(lines, delimiter=",", above=()):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows([*above, ["Unit", "Order"], [], *rows(lines)])
    return out.getvalue()


def workbook(lines, change=lambda book: None):
    """The first order is in row 4."""
    book, out = Workbook(), io.BytesIO()
    titled = [["Our orders"], [], ["Unit", "Order", "Notes"], *rows(lines), [], [None, None, "PS"]]
    for row in titled:
        book.active.append(row)
    change(book)
    book.save(out)
    return out.getvalue()


def mail(body, attachment=None, **options):
    message = EmailMessage()
    message["From"], message["Subject"] = "András <a@example.org>", "Re: orders"
    message["Date"] = datetime(2027, 1, 1, 19, 55, tzinfo=UTC)
    message.set_content(body, **options)
    if attachment:
        message.add_attachment(attachment, "application", "octet-stream", filename="orders.xlsx")
    return bytes(message)


def yaml_list(lines, indent="  "):
    return "orders:\n" + text(map(json.dumps, lines), f"{indent}- ")


ENVELOPES = {
    "clean.txt": text,
    "lower case.txt": lambda lines: text(lines).lower(),
    "capitals.txt": lambda lines: text(lines).upper(),
    "tabs.txt": lambda lines: text(lines).replace(" ", "\t"),
    "non-breaking spaces.txt": lambda lines: text(lines, "\xa0").replace(" ", "\xa0"),
    "zero-width spaces.txt": lambda lines: text(lines, after="\u200b").replace(" ", " \u200b"),
    "en dashes.txt": lambda lines: text(lines).replace("-", " \u2013 "),
    "non-breaking hyphens.txt": lambda lines: text(lines).replace("-", "\u2011"),
    "smart quotes.txt": lambda lines: text(lines, "\u201c", "\u201d"),
    "bullets.txt": lambda lines: text(lines, "\u2022\t"),
    "dashed list.txt": lambda lines: text(lines, " - ", "."),
    "numbered.txt": lambda lines: text(f"{n}. {line}" for n, line in enumerate(lines, 1)),
    "numbered with hashes.txt": lambda lines: text(f"#{n} {x}" for n, x in enumerate(lines, 1)),
    "bold in chat.txt": lambda lines: text(lines, "**", "**"),
    "remarks.txt": lambda lines: text(lines, after="  # as we agreed"),
    "greeting and signature.txt": letter,
    "code fence.txt": lambda lines: f"{HELLO}```text\n{text(lines)}```\n",
    "crlf.txt": lambda lines: letter(lines).replace("\n", "\r\n"),
    "cr.txt": lambda lines: letter(lines).replace("\n", "\r"),
    "utf-8 with a mark.txt": lambda lines: letter(lines).encode("utf-8-sig"),
    "a mark on each line.txt": lambda lines: text(lines, "\ufeff"),
    "utf-16.txt": lambda lines: letter(lines).encode("utf-16"),
    "utf-16 big-endian.txt": lambda lines: codecs.BOM_UTF16_BE + text(lines).encode("utf-16-be"),
    "utf-16 unmarked.txt": lambda lines: letter(lines).encode("utf-16-le"),
    "windows-1252.txt": lambda lines: letter(lines).replace("-", "\u2013").encode("cp1252"),
    "plain.eml": lambda lines: mail(letter(lines)),
    "base64.eml": lambda lines: mail(letter(lines), cte="base64"),
    "latin.eml": lambda lines: mail(letter(lines), charset="cp1252", cte="quoted-printable"),
    "html.eml": lambda lines: mail(text(lines, "<div><b>", "</b>&nbsp;</div>"), subtype="html"),
    "attached.eml": lambda lines: mail(HELLO, workbook(lines)),
    "commas.csv": sheet,
    "semicolons.csv": lambda lines: sheet(lines, ";").encode("utf-8-sig"),
    "tabs.tsv": lambda lines: sheet(lines, "\t").encode("utf-16"),
    "title row.csv": lambda lines: sheet(lines, above=[["Our orders", ""], []]),
    "pasted sheet.txt": lambda lines: sheet(lines, "\t"),
    "workbook.xlsx": workbook,
    "list.yaml": yaml_list,
    "fenced.yaml": lambda lines: f"```yaml\n{yaml_list(lines)}```\n",
    "tabs.yaml": lambda lines: yaml_list(lines, "\t"),
    "non-breaking spaces.yaml": lambda lines: yaml_list(lines).replace(" ", "\xa0"),
}


@pytest.mark.parametrize("scenario", ORDERS)
@pytest.mark.parametrize("name", ENVELOPES)
def test_the_orders_are_those_of_the_clean_file(untouched, scenario, name):
    gm, (side, lines) = untouched(scenario), ORDERS[scenario]
    content = ENVELOPES[name](lines)

    found = gm.json(f"check {side} '{gm.inbox(name, content)}'")
    assert sorted(found["orders"]) == sorted(lines)


@pytest.mark.parametrize("scenario", ORDERS)
@pytest.mark.parametrize("name", ["utf-16.txt", "html.eml", "attached.eml", "tabs.yaml"])
def test_what_submit_files_is_what_the_turn_obeys(start, scenario, name):
    gm, (side, lines) = start(scenario), ORDERS[scenario]
    gm(f"submit {side} {gm.inbox(name, ENVELOPES[name](lines))}")
    gm("resolve --now")

    assert all(line in gm.read("turns/001/inputs.yaml") for line in lines)


@pytest.mark.parametrize("scenario", ORDERS)
@pytest.mark.parametrize(
    "quote",
    [
        lambda old: "On Friday, 1 January 2027, the GM wrote:\n" + text(old, "> "),
        lambda old: "-----Original Message-----\nFrom: GM\nSent: Friday\n\n" + text(old),
        text,
    ],
    ids=["marked", "below a header", "pasted"],
)
def test_yesterdays_form_under_todays_is_not_obeyed(untouched, scenario, quote):
    gm, (side, lines) = untouched(scenario), ORDERS[scenario]
    heading, *blank = gm(f"form {side}").splitlines()
    today = gm.json(f"check {side} -", stdin=text([heading, *blank]))["orders"]
    yesterday = [heading.replace("turn 1", "turn 0"), *lines]

    found = gm.json(f"check {side} -", stdin=text([heading, *blank]) + quote(yesterday))
    assert found["orders"] == today
    assert any("not obeyed" in problem["message"] for problem in found["problems"])


def test_what_is_passed_over_is_listed_with_its_line(untouched):
    found = untouched(KONRAD).json("check axis -", stdin=letter(ORDERS[KONRAD][1]))

    passed = [each["line"] for each in found["problems"] if "passed over" in each["message"]]
    assert passed == [1, 3, 9, 10]


def test_orders_in_both_a_message_and_its_attachment_are_refused(untouched):
    gm, lines = untouched(KONRAD), ORDERS[KONRAD][1]
    file = gm.inbox("both.eml", mail(text(lines), workbook(lines)))

    assert "in more than one place" in gm.refused(f"check axis {file}")


def test_a_name_stays_text_in_a_csv_form(start):
    gm = start(KONRAD)
    gm.edit("forces.yaml", "1st Panzer Division", '"=HYPERLINK(1)"')
    form = gm("form axis --format csv")

    cells = [cell for row in csv.reader(io.StringIO(form)) for cell in row]
    assert any("HYPERLINK" in cell for cell in cells)
    assert not any(cell.startswith("=") for cell in cells)
    gm("check axis -", form)


@pytest.mark.parametrize(
    "headers",
    [
        "From: GM\nSent: Friday\nSubject: Turn 1",
        "-----Ursprüngliche Nachricht-----\nVon: GM\nGesendet: Freitag\nAn: Ann",
        "De : GM\nEnvoyé : vendredi\nÀ : Ann\nObjet : ordres",
    ],
)
def test_orders_on_both_sides_of_an_unmarked_header_are_refused(untouched, headers):
    new, old, _ = ORDERS[ORBAT][1]
    gm, message = untouched(ORBAT), f"{new}\n\n{headers}\n\n{old}\n"
    said = gm.refused("check german -", message)

    assert "-:3: " in said and "--lines 1" in said
    assert gm.json("check german - --lines 1", stdin=message)["orders"] == [new]


def test_lines_are_listed_picked_and_filed(gm):
    message = "Hello,\n" + text(ORDERS[KONRAD][1][:3], "> ") + "Not tonight:\nnight 1Pz\n"

    listed = gm.json("check axis - --numbered --lines 1-4", stdin=message)["lines"]
    assert [each["fate"] for each in listed] == ["passed over", *["obeyed"] * 3, *["left out"] * 2]
    assert "names no lines" in gm.refused("submit axis - --lines 4-2", message)
    gm("submit axis - --lines 2,3-4", message)
    gm("resolve --now")
    recorded = gm.read("turns/001/inputs.yaml")
    assert "PzR1: MOB-E-NE-FORW" in recorded and "night 1Pz" not in recorded


def test_a_struck_row_of_a_workbook_is_not_obeyed(untouched):
    def strike(book):
        for cell in book.active[4]:
            cell.font = Font(strike=True)

    gm, lines = untouched(ORBAT), ORDERS[ORBAT][1]

    found = gm.json(f"check german {gm.inbox('struck.xlsx', workbook(lines, strike))}")
    assert sorted(found["orders"]) == lines[1:]


def hide_a_row(book):
    book.active.row_dimensions[5].hidden = True


def add_a_plan(book):
    book.copy_worksheet(book.active).title = "Plan for turn 2"


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("a.xlsx", lambda lines: workbook(lines, hide_a_row), "a.xlsx:5: this row is hidden"),
        ("b.xlsx", lambda lines: workbook(lines, add_a_plan), "both hold orders"),
        (
            "c.csv",
            lambda _: "unit,order,remark\nGR,move 60,30 to 45,55",
            "c.csv:2: this row has more",
        ),
    ],
)
def test_a_sheet_that_could_be_read_two_ways_is_refused(untouched, name, content, complaint):
    gm = untouched(ORBAT)

    assert complaint in gm.refused(f"check german {gm.inbox(name, content(ORDERS[ORBAT][1]))}")
