"""In every game, each part of a mail or a workbook is read or named."""

import io
import zipfile
from datetime import UTC, datetime
from random import Random

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from support.messages import mail, workbook


def rows(lines):
    return [["Unit", "Order"], *(line.replace(":", "", 1).split(" ", 1) for line in lines)]


def test_text_after_a_picture_is_read(desk):
    message = mail(desk.text("{first}\n"))
    message.add_attachment(b"picture", "image", "png", filename="a.png", disposition="inline")
    message.add_attachment(desk.text("{rest}\n"), disposition="inline")

    assert "a.png was not read" in desk.obeys(bytes(message), "m.eml").said


def test_a_large_photograph_and_a_document_are_named_and_refuse_nothing(desk):
    message = mail(desk.text("{new}"))
    message.add_attachment(Random(1).randbytes(2**20), "image", "jpeg", filename="table.jpg")
    message.add_attachment(b"%PDF-1.5", "application", "pdf", filename="plan.pdf")
    message.add_attachment("We had a fine game.\n" * 400, filename="story.txt")

    said = desk.obeys(bytes(message), "m.eml").said
    assert "table.jpg" in said and "warning: plan.pdf" in said and "warning: story.txt" in said


@pytest.mark.parametrize("body", ["{new}", "Have a look."])
def test_an_attached_message_with_orders_is_named(desk, body):
    message = mail(desk.text(body))
    message.add_attachment(mail(desk.text("{old}"), "Sunday"))

    assert 'attached message "Sunday"' in desk.refuses(bytes(message), "m.eml")


def test_the_covering_note_can_qualify_an_attachment(desk):
    message = mail("Here they are, but only if it is dry.")
    message.add_attachment(desk.text("{new}"), filename="orders.txt")

    assert "may set a condition" in desk.refuses(bytes(message), "m.eml")
    desk.obeys(bytes(message), "m.eml", "orders.txt:1-")


@pytest.mark.parametrize(
    "struck",
    [
        "<del>{one_old}</del>",
        '<span style="text-decoration: line-through"><b>{one_old}</b></span>',
        '<style>p.gone, i {{ text-decoration:line-through }}</style><p class="gone">{one_old}</p>',
    ],
)
def test_what_the_html_version_strikes_is_not_obeyed(desk, struck):
    message = mail(desk.text("{new}\n{one_old}"))
    page = "".join(f"<div>{line}</div>" for line in desk.new) + desk.text(struck)
    message.add_alternative(page, subtype="html")

    read = desk.obeys(bytes(message), "m.eml")
    desk.obeys(read.file.message.content.encode())


def in_two_versions(desk, plain, page):
    message = mail(desk.text(plain))
    message.add_alternative(desk.text(page).replace("\n", "<br>"), subtype="html")
    return bytes(message)


@pytest.mark.parametrize(
    ("plain", "page"),
    [
        ("{new}", "{old}"),
        ("{new}", "{first}"),
        ("{new}", "{new}\n{one_old}"),
        ("{new}", "Hello"),
        ("Hello", "{new}"),
        ("{new}", "{new}\n\nPretend you never saw that."),
        ("{old}", "{new}\n<s>{one_old}</s>"),
    ],
)
def test_plain_and_html_versions_that_differ_are_refused(desk, plain, page):
    assert "versions differ" in desk.refuses(in_two_versions(desk, plain, page), "m.eml")


def test_versions_that_differ_only_in_looks_are_obeyed_and_the_gm_can_pick_one(desk):
    page = "<p>Hello,</p><b>{new}</b><p>Ida</p><blockquote>{old}</blockquote>"

    desk.obeys(in_two_versions(desk, "Hello,\n\n{new}\n\n*Ida*\n\n{quoted}", page), "m.eml")
    desk.obeys(in_two_versions(desk, "{new}", "{old}"), "m.eml", "1-")


def test_a_table_in_an_html_message_is_read(desk):
    cells = ("".join(f"<td>\n<p>{cell}</p>\n</td>" for cell in row) for row in rows(desk.new))
    page = "<p>Hello,</p><table>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>Ida"

    desk.obeys(bytes(mail(page, subtype="html")), "m.eml")


@pytest.mark.parametrize("subject", ["{one_old}", "Re: {one_old}", "Orders for turn 5", "DRAFT"])
def test_a_subject_that_bears_on_the_orders_refuses_them(desk, subject):
    content = bytes(mail(desk.text("{new}"), desk.text(subject)))

    assert "m.eml:2: the subject" in desk.refuses(content, "m.eml")
    desk.obeys(content, "m.eml", "1-")


@pytest.mark.parametrize(
    ("charset", "greeting"),
    [
        ("iso-8859-8-e", "שלום".encode("iso8859-8")),
        ("windows-874", "สวัสดี".encode("cp874")),
        ("koi8-r", "Привет".encode("koi8-r")),
        ("x-made-up", b"Hall\xf6"),
    ],
)
def test_any_declared_charset_is_read(desk, charset, greeting):
    head = f"From: a@example.org\nContent-Type: text/plain; charset={charset}\n\n".encode()

    desk.obeys(head + greeting + desk.text("\n\n{new}").replace("ü", "u").encode(), "m.eml")


def test_the_time_is_the_last_servers_and_never_the_senders(desk):
    message = mail(desk.text("{new}"))
    message["Date"] = "Fri, 1 Jan 2027 08:00:00 +0000"
    assert desk.read(bytes(message), "m.eml").file.message.received is None

    message["Received"] = "by gm.example.org; Fri, 1 Jan 2027 22:10:00 +0100 (CET)"
    message["Received"] = "by forged.example.org; Fri, 1 Jan 2027 08:00:00 +0000"
    received = desk.read(bytes(message), "m.eml").file.message.received
    assert received == datetime(2027, 1, 1, 21, 10, tzinfo=UTC)


def test_a_struck_part_of_a_cell_is_not_obeyed(desk):
    table = rows(desk.new)
    table[1][1] = CellRichText(f"{table[1][1]} ", TextBlock(InlineFont(strike=True), "and on"))

    read = desk.obeys(workbook(Orders=table), "m.xlsx")
    desk.obeys(read.file.message.content.encode(), "m.csv")


def test_an_unknown_column_is_named(desk):
    table = [[unit, "hold", order] for unit, order in rows(desk.new)]
    table[0][1] = "Yesterday"

    assert 'm.xlsx:2: the column "Yesterday"' in desk.refuses(workbook(Orders=table), "m.xlsx")


def test_tables_side_by_side_are_refused(desk):
    table = [[*left, None, *right] for left, right in zip(*[rows(desk.new)] * 2, strict=True)]

    assert "a second column is headed" in desk.refuses(workbook(Orders=table), "m.xlsx")


def test_a_second_sheet_is_named_and_refused_if_it_holds_orders(desk):
    notes = workbook(Notes=[["Buy more dice"]], Orders=rows(desk.new))
    ideas = workbook(Orders=rows(desk.new), Ideas=rows(desk.old)[1:])

    assert "warning: " in desk.obeys(notes, "m.xlsx").said
    assert "m.xlsx/Ideas:1: orders stand in more than one place" in desk.refuses(ideas, "m.xlsx")


def test_a_formula_whose_value_is_empty_is_an_empty_cell(desk):
    unworked = workbook(Orders=[*rows(desk.new), [None, "=A9"]])
    source, saved = zipfile.ZipFile(io.BytesIO(unworked)), io.BytesIO()
    with zipfile.ZipFile(saved, "w") as worked:
        for name in source.namelist():
            worked.writestr(name, source.read(name).replace(b'"><f>', b'" t="str"><f>'))

    desk.obeys(saved.getvalue(), "m.xlsx")
    assert "has no value" in desk.refuses(unworked, "m.xlsx")
