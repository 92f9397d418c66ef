"""In every game, text gives the orders that its sender meant, or a refusal that names the line."""

import re

import pytest

from fieldpost.intake.fates import Fate
from support.gm import GETTYSBURG, KONRAD, ORBAT
from support.messages import desk_at

WROTE = "On Sun, 3 Jan 2027 at 18:02, Ida Berg <ida@example.org> wrote:"
HEADERS = "From: Ida <ida@example.org>\nSent: 3 January 2027 18:02\nTo: GM\nSubject: Plans"
STROKED = "".join(f"{letter}\u0336" for letter in "move everything")

OBEYED = {
    "blank lines": "{first}\n\n\n{rest}",
    "a remark": "{first}\n# only if you insist\n{rest}",
    "a picture": "{first}\n[image: sketch.png]\n{rest}",
    "a formation's heading": "{first}\n\n{formation}\n{rest}",
    "a kind of order": "Moves:\n{first}\nSupport:\n{rest}",
    "the form's first line": "{first}\n{form}\n{rest}",
    "this turn's heading": "Orders for turn 1:\n{new}",
    "a quotation below": f"{{new}}\n\n{WROTE}\n{{quoted}}",
    "a quotation above": f"{WROTE}\n{{quoted}}\n\n{{new}}",
    "a foreign line over a quotation": "{new}\n\nLe 3 janv. 2027 à 18:02, Ida\na écrit :\n> Salut",
    "dashes, then a quotation": f"Here you are.\n--\n{{new}}\n\n{WROTE}\n{{quoted}}",
    "today's form quoted": f"See below.\n\n{WROTE}\n> {{form}}\n{{quoted_new}}",
    "today's form below a header": f"See below.\n\n{HEADERS}\n\n{{form}}\n{{new}}",
    "an old form below a header": f"{{new}}\n\n{HEADERS}\n\n{{old_form}}\n{{old}}",
    "the GM's words below a header": f"{{new}}\n\n{HEADERS}\n\nDo not attack if it snows.",
    "a mail pasted whole": f"{HEADERS}\n\n{{new}}",
    "a long thread": "{new}\n\n" + "> So we talked on and on.\n" * 900,
    "one tilde": "{new}\n~{one_old}~",
    "two tildes over several lines": "~~{old}\n{old}~~\n{new}",
    "a tag": "{first}\n[s]{one_old}[/s]\n{rest}",
    "a stroke through each letter": f"{{first}}\n{STROKED}\n{{rest}}",
    "a dated chat": "03/01/2027, 18:02 - Ida Berg: {first}\n03/01/2027, 18:04 - Ida Berg: {rest}",
    "a bracketed chat": "[18:02, 03/01/2027] Ida: {first} <This message was edited>\n{rest}",
    "a chat by the minute": "[18:02] Ida: {first}\n[18:03] Ida: {rest}",
    "a name on its own line": "Ida \u2014 Today at 6:02 PM\n{first} (edited)\n[6:03 PM]\n{rest}",
    "a table over a quoted one": f"Unit | Order\n--- | ---\n{{new}}\n\n{WROTE}\n> Unit | Order\n"
    "> | | {one_old} |",
}

REFUSED = {
    "prose between": ("{first}\nAnd that leaves the others.\n{rest}", "2: .* between two orders"),
    "a rule between": ("{first}\n-----\n{one_old}", "2: .* between two orders"),
    "unmarked headers": (f"{{first}}\n\n{HEADERS}\n\n{{old}}", "3: .* may begin an earlier"),
    "a broken attribution": ("{first}\nOn Sunday, Ida\nwrote:\n\n{old}", "2: .* between two"),
    "run-together headers": ("{first}\n-- Fwd -- Fra: IdaTil: Bo\n{old}", "2: .* between two"),
    "only a quotation": (f"Travelling.\n{WROTE}\n{{quoted}}", "3: the only orders are quoted"),
    "only an unmarked one": (f"Travelling.\n{HEADERS}\n{{old}}", "6: the only orders stand below"),
    "an old form quoted": ("> {old_form}\n{quoted}", "1: this form is for turn 0"),
    "a rewrapped quotation": ("> I chose\n{one_old}\n> and so to bed", "2: .* end of the quoted"),
    "two filled forms": ("{form}\n{first}\n{form}\n{old}", "4: .* second copy of the form"),
    "a condition": ("Provided the road is clear:\n{new}", "1: .* may set a condition"),
    "a negation": ("{first}\n\nDon't go through with it.", "3: .* may forbid"),
    "a retraction": ("{first}\nScrap that last one", "2: .* may take back"),
    "a retraction that names an order": ("{first}\n\nCancel the attack above", "3: "),
    "another language": ("Falls es schneit:\n{new}", "1: .* may set a condition"),
    "an unknown language": ("{first}\nvain jos silta kestää", "2: .* may bear on them"),
    "another day": ("Orders for day 4\n\n{new}", "1: .* another turn"),
    "another day in Markdown": ("## Turn 4\n{new}", "1: .* another turn"),
    "the next turn": ("Next turn:\n{new}", "1: .* another turn"),
    "a wrapped order": ("{first}\nto 7", "2: .* may belong to the order above"),
    "half a strike": ("{first}\n~{one_old}", "2: this line may be struck out"),
    "two people": ("[18:02] Ida: {first}\n[18:03] Bo: {one_old}", "2: .* someone else"),
    "two days": ("2/1/27, 18:02 - Ida: {one_old}\n3/1/27, 18:03 - Ida: {first}", "2: .* another"),
}


@pytest.mark.parametrize("case", OBEYED)
def test_what_is_accounted_for_leaves_the_orders_standing(desk, case):
    desk.obeys(OBEYED[case])


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_not_refuses_the_message_at_its_line(desk, case):
    text, complaint = REFUSED[case]

    assert re.search(f"m.txt:{complaint}", desk.refuses(text))


def test_a_quoted_table_is_warned_of(desk):
    assert "warning: not obeyed: 1 line" in desk.obeys(OBEYED["a table over a quoted one"]).said


def test_an_untouched_quoted_form_does_not_answer_for_one_who_will_write_later(untouched):
    gm = untouched(KONRAD)
    form = "".join(f"> {line}\n" for line in gm("form axis").splitlines())

    gm("check axis -", f"This will do nicely.\n\n{form}")
    assert "-:1: " in gm.refused("check axis -", f"I will send mine tonight.\n\n{form}")


@pytest.mark.parametrize(
    ("scenario", "line", "orders"),
    [
        (GETTYSBURG, "Stuart G11-G9 #3", ["Stuart G11-G9 all out attack"]),
        (GETTYSBURG, "[18:02] Heth: H4-H5", ["Heth H4-H5"]),
        (KONRAD, "PzG1: RES (attached: Pi37)", ["PzG1: RES", "attach Pi37 to PzG1"]),
        (
            KONRAD,
            "PzG1: RES + AA1, Pi37",
            ["PzG1: RES", "attach AA1 to PzG1", "attach Pi37 to PzG1"],
        ),
        (KONRAD, "PzG1 attachments: Pi37", ["attach Pi37 to PzG1"]),
        (KONRAD, "Art73: OBA", ["attach Art73 to 1Pz"]),
        (KONRAD, "OBA: Art73", ["attach Art73 to 1Pz"]),
        (KONRAD, "1Pz HQ: Art73 (OBA)", ["attach Art73 to 1Pz"]),
    ],
)
def test_what_people_write_is_read(untouched, scenario, line, orders):
    read = desk_at(untouched(scenario).root, scenario).read(line)

    assert (read.errors, read.orders) == ("", set(orders))


@pytest.mark.parametrize(
    ("scenario", "line", "fix"),
    [
        (KONRAD, "PzR1: DEF-E-FORW, also sPz509", "attach sPz509 to PzR1"),
        (KONRAD, "PzR1: MOB-E-E-FORW by night", "give night 1Pz its own line"),
        (KONRAD, "PzR1: MOB-E-E-FORW if it is dry", "orders take no conditions"),
        (KONRAD, "sPz509: OBA", "attach sPz509 to DIVISION"),
        (GETTYSBURG, "Do not move Stuart", "write only what is to be done"),
        (ORBAT, "GA: move Farm unless fired on", "orders take no conditions"),
    ],
)
def test_no_fix_changes_what_was_meant(untouched, scenario, line, fix):
    said = desk_at(untouched(scenario).root, scenario).read(line).errors

    assert fix in said and "put #" not in said


def test_a_name_above_an_order_for_others_is_no_heading(untouched):
    desk = desk_at(untouched(GETTYSBURG).root, GETTYSBURG)

    assert "m.txt:1: the line does not say what Heth should do" in desk.read("Heth:\nH4-H5").errors


def test_picked_lines_are_all_that_is_read_and_filed(desk):
    text = "{one_old}\nNo, these:\n{quoted_new}\nUnless it rains."
    read = desk.obeys(text, lines=f"3-{2 + len(desk.new)}")

    desk.obeys(read.file.message.content.encode())
    assert [line.fate for line in read.file.lines[:3]] == [*[Fate.LEFT_OUT] * 2, Fate.OBEYED]


def test_each_line_has_its_fate(desk):
    text = "Hello,\n{form}\n# careful\n~~{one_old}~~\n{first}\n\n> {one_old}"
    lines = desk.read(text).file.lines

    assert [(line.source.line, line.fate.value) for line in lines] == [
        *enumerate(("passed over", "heading", "remark", "struck", "obeyed"), 1),
        (7, "quoted"),
    ]
    assert lines[4].orders == desk.new[:1]


def test_an_ambiguous_message_that_is_filed_anyway_gives_no_order(desk):
    read = desk.read("{first}\nOr perhaps\n{one_old}")

    assert [line.fate for line in read.file.lines][::2] == [Fate.WITHHELD] * 2
    assert not desk.read(read.file.message.content.encode()).orders
