"""New orders and different old ones, in generated mail, chat and sheets."""

import csv
import io
from html import escape
from random import Random

from support.messages import mail, workbook

GREETINGS = ["", "Hi,", "Dear umpire,\n\nHere are my orders:", "Evening all. Sorry to be late!"]
SIGNATURES = ["", "Ida", "Thanks,\nIda", "\n-- \nIda Berg\nida@example.org", "\nSent from my phone"]


def word(rng):
    letters = rng.choice([("kprstvlm", "aeiouäő"), ("кпрствлм", "аеиоу"), ("κπρστλμ", "αειου")])
    return "".join(rng.choice(each) for each in letters * rng.randint(2, 3))


def attribution(rng):
    """Who wrote what follows, in an invented language."""
    who = rng.choice(["Ida", "Ida Berg <ida@example.org>"])
    when = rng.choice([word(rng), "3.1.2027 18:02"])
    labels = [word(rng).title() + rng.choice([":", " :"]) for _ in range(4)]
    values = [who, when, "GM", word(rng)][: rng.randint(2, 4)]
    block = [f"{label} {value}" for label, value in zip(labels, values, strict=False)]
    return rng.choice(
        [
            f"{word(rng).title()} {when}, {who} {word(rng)}:",
            f"{word(rng).title()} {when}, {who}\n{word(rng)}:",
            "\n".join(block),
            "".join(block),
            "\n".join([f"----- {word(rng)} {word(rng)} -----", *block]),
            "_" * 30 + "\n" + "\n".join(block),
        ]
    )


def letter(rng, desk):
    return f"{rng.choice(GREETINGS)}\n{desk.text('{new}')}\n{rng.choice(SIGNATURES)}\n"


def as_file(rng, text):
    page = "".join(f"<div>{escape(line) or '<br>'}</div>" for line in text.split("\n"))
    return rng.choice(
        [
            lambda: (text.encode(), "m.txt"),
            lambda: (text.replace("\n", "\r\n").encode("utf-16"), "m.txt"),
            lambda: (bytes(mail(text, cte=rng.choice(["base64", "quoted-printable"]))), "m.eml"),
            lambda: (bytes(mail(page, subtype="html")), "m.eml"),
        ]
    )()


def reply(rng, desk):
    marks, gap = rng.choice(["", "", "> ", ">> ", "    ", "| "]), "\n" * rng.randint(1, 2)
    old = attribution(rng) + gap + "\n".join(marks + line for line in desk.old)
    parts = [letter(rng, desk), old]
    if ">" in marks:  # only a marked quotation may stand above the answer
        rng.shuffle(parts)
    return as_file(rng, gap.join(parts))


def chat(rng, desk):
    style = rng.choice(
        ["{d}, {t} - {who}: {said}", "[{t}, {d}] {who}: {said}", "{who} {d} {t}\n{said}"]
    )
    earlier = rng.choice([("Ida", "2/1/2027"), ("Bo", "3/1/2027")])
    said = [(*earlier, desk.old), ("Ida", "3/1/2027", desk.new)]
    messages = (style.format(who=w, d=d, t="18:02", said="\n".join(o)) for w, d, o in said)
    return "\n".join(messages).encode(), "m.txt"


def sheet(rng, desk):
    head, title = ["Unit", "Order"], word(rng)
    new, old = ([line.split(" ", 1) for line in lines] for lines in (desk.new, desk.old))
    beside = list(zip(new, old, strict=False))
    sheets = rng.choice(
        [
            {"A": [head, *new], title: [head] * rng.randint(0, 1) + old},
            {"A": [head, *new, [], [title], *old]},
            {"A": [[*head, title], *([*ours, " ".join(theirs)] for ours, theirs in beside)]},
            {"A": [[*head, "", *head], *([*ours, "", *theirs] for ours, theirs in beside)]},
            {"A": [[*head, "Notes"], *([*ours, desk.old[0]] for ours in new)]},
        ]
    )
    if len(sheets) > 1 or rng.random() < 0.3:
        return workbook(**sheets), "m.xlsx"
    text = io.StringIO()
    csv.writer(text, delimiter=rng.choice(",;\t")).writerows(sheets["A"])
    return text.getvalue().encode(), rng.choice(["m.csv", "m.txt"])


def test_the_result_is_the_new_orders_or_a_refusal(desk):
    obeyed = 0
    for seed in range(300):
        rng = Random(seed)
        content, name = rng.choice([reply, reply, reply, chat, sheet])(rng, desk)
        read = desk.read(content, name)

        assert read.errors or read.orders == set(desk.new), seed
        obeyed += not read.errors
    assert obeyed > 40


def test_old_orders_under_any_header_are_refused_though_no_new_ones_stand_above(desk):
    for seed in range(100):
        rng = Random(seed)
        note = rng.choice(["Thanks!", "Hi,\n\nSorry, busy at work.\nIda", "Sent from my phone"])
        gap = "\n" * rng.randint(1, 2)
        text = f"{note}\n\n{attribution(rng)}{gap}{desk.text('{old}')}\n"
        read = desk.read(*as_file(rng, text))

        assert read.errors and not read.orders, text


def test_a_clean_message_over_a_marked_quotation_is_never_refused(desk):
    for seed in range(200):
        rng = Random(seed)
        text = f"{letter(rng, desk)}\n{attribution(rng)}\n{desk.text('{quoted}')}\n"
        read = desk.read(*as_file(rng, text))

        assert (read.errors, read.orders) == ("", set(desk.new)), text
