"""Whether a sentence beside a block of orders is accounted for, in any game.

It is if it is a formula, made of courtesies and names alone. So are thanks, wishes, apologies for
lateness and small talk on an everyday topic, if they show nothing that bears on the orders.
Anything else may qualify them, whatever it says.
"""

import re
from typing import NamedTuple

from fieldpost.core.problems import Problem, Source, quoted
from fieldpost.core.words import fold
from fieldpost.intake import bearing_words as bearing
from fieldpost.intake import harmless_words as harmless
from fieldpost.intake.order_block import Expected
from fieldpost.intake.other_turns import without_open_turn


class Doubt(NamedTuple):
    """What a line may do to the orders, and how to mend that without changing what was meant."""

    what: str
    fix: str

    def problem(self, source: Source, said: str) -> Problem:
        return Problem(source, f"{quoted(said)} {self.what}", self.fix)


_ONLY_TALK = "or put # before this line if it is only talk"
CONDITION = Doubt(
    "may set a condition", f"orders take none, so write what is to be done, {_ONLY_TALK}"
)
NEGATION = Doubt("may forbid an order", f"leave only the orders that are meant, {_ONLY_TALK}")
RETRACTION = Doubt("may take back or change an order", NEGATION.fix)
CONTINUATION = Doubt("may belong to the order above", f"join the two lines, {_ONLY_TALK}")
UNKNOWN = Doubt("stands beside the orders, and may bear on them", NEGATION.fix)
_HEDGES = {bearing.CONDITION: CONDITION, bearing.NEGATION: NEGATION, bearing.RETRACTION: RETRACTION}

_SENTENCE_END = re.compile(r"(?<=[.!?;])(?<!\b[A-Z]\.)(?<!\b(?:Mr|Dr)\.)(?<!Col\.)\s+")
_CLAUSE_END = re.compile(r"[,:](?!\d)|\s-+\s|[()|]")
_LONGEST = 2000
_CODE = re.compile(r"(?<!\S)(?=\S*\d)[!-~]{40,}")
"""Such as a sealed envelope or a link."""
_HARMLESS_IN_A_COURTESY = harmless.any_of(
    r"this it everything(?:$|_you) in_line (?<!until_)\w+day$"
)
_LABEL = re.compile(r"([\w -]{1,30}?) ?:")
_DECORATION = re.compile(
    r"[-=_*~.:;()<3+#/\s\u2600-\u263a\u2764\ufe0f\U0001f340-\U0001f3fb👍😀-🙏]*"
)


class Place(NamedTuple):
    """Where prose stands."""

    opens: bool = False
    """At the head of the message, where a name alone is a greeting."""
    close: bool = False
    """In the orders' paragraph or in a postscript, where each clause must account for itself."""
    leads_in: bool = False
    """Its last clause introduces the orders, and must be a formula."""
    formula_only: bool = False


def doubt_in(prose: str, place: Place, expected: Expected) -> Doubt | None:
    """`prose` is a line, or several that a mail program has broken."""
    prose = _CODE.sub("", prose).strip()
    if len(prose) > _LONGEST:
        return UNKNOWN
    if not fold(prose):
        return None if _DECORATION.fullmatch(prose) else UNKNOWN
    *others, last = _SENTENCE_END.split(prose)
    for at, sentence in enumerate([*others, last]):
        here = place._replace(
            opens=place.opens and not at, leads_in=place.leads_in and not others[at:]
        )
        if doubt := _doubt_in_sentence(sentence, here, expected):
            return doubt
    return None


def hedge_in(*clauses: str) -> Doubt | None:
    said = [harmless.without_set_phrases(each) for each in clauses]
    return next((doubt for words, doubt in _HEDGES.items() if any(map(words.search, said))), None)


def doubt_in_faulty(order: str) -> Doubt | None:
    """For a line that looks like an order, where many more words have a meaning in the game."""
    said, after_unit = harmless.plain(order), harmless.plain(order.partition(":")[2])
    if bearing.CONDITION.search(said):
        return CONDITION._replace(fix="orders take no conditions, so write only what is to be done")
    opening = (each.removeprefix("do ") for each in (said, after_unit))
    if bearing.CANCELS.search(said) or any(map(bearing.NEGATION.match, opening)):
        return NEGATION._replace(fix="write only what is to be done, and delete what is not")
    return None


def _doubt_in_sentence(sentence: str, place: Place, expected: Expected) -> Doubt | None:
    said = harmless.plain(sentence)
    if bearing.CONDITION.search(said) and not harmless.POLITE_CONDITION.search(said):
        return CONDITION
    clauses = [each.strip() for each in _CLAUSE_END.split(sentence) if harmless.plain(each)]
    talk = [each for each in clauses if not _is_a_formula(each, expected)]
    if not (place.leads_in or place.formula_only):
        talk = [each for each in talk if not _is_a_courtesy(each, expected)]
    # A name alone is someone spoken to, unless it is a label such as `Backup:`, or in a header.
    label = _LABEL.match(sentence)
    names = [each for each in talk if bearing.is_a_name(re.sub(r" and (?:me|I)$", "", each))]
    if label and (label[1] in names or not place.opens):
        names = []
    if names != clauses or (place.opens and (" " not in sentence or sentence.endswith(","))):
        talk = [each for each in talk if each not in names]
    if not talk:
        return (
            UNKNOWN
            if said and harmless.GLUE.issuperset(harmless.without_set_phrases(said).split())
            else None
        )
    strict = place.formula_only or (place.leads_in and talk[-1] == clauses[-1])
    if strict or not _is_small_talk(talk, sentence, place, expected):
        return hedge_in(*talk) or UNKNOWN
    return None


def _is_a_formula(clause: str, expected: Expected) -> bool:
    said = without_open_turn(
        harmless.without_set_phrases(clause), expected.heading.turn, expected.title
    )
    if said is None:
        return False
    words, names = said.split(), bearing.capitalised(clause)
    heads = "orders" in words or "turn" in words or expected.title_words.issuperset(words)
    orders = harmless.ORDERS.search(said)
    may_name, spare = False, bool(orders and harmless.PRESENTS.search(harmless.plain(clause)))
    for at, word in enumerate(words):
        if harmless.is_polite(word):
            may_name = word in harmless.INTRODUCES or (may_name and word in names)
        elif not (heads and (word in expected.title_words or word[0].isdecimal())):
            greeted = len(words) == at + 1 == 2 and words[0] in harmless.SALUTES  # as in `hi phil`
            if bearing.bears(word):
                return False
            if not (may_name and (word in names or greeted)):
                # Beside them or after them, as in `my dummy orders`, it may tell which they are.
                if not spare or not harmless.ORDERS.search(" ".join(words[at + 2 :])):
                    return False
                spare = False
    return True


def _is_a_courtesy(clause: str, expected: Expected) -> bool:
    """Thanks, a wish, an apology, or a few words of greeting."""
    whole, said = harmless.plain(clause), harmless.without_set_phrases(clause)
    if harmless.SORRY.match(whole) and harmless.LATENESS.search(whole):
        return not (hedge_in(clause) or expected.is_named_in(said))
    greets = len(said.split()) <= 6 and not harmless.GREETINGS.isdisjoint(said.split())
    said = _HARMLESS_IN_A_COURTESY.sub("ok", said)
    return bool(greets or harmless.COURTEOUS.match(whole)) and not (
        bearing.bears(said) or bearing.THE_ORDERS.search(said) or expected.is_named_in(said)
    )


def _is_small_talk(talk: list[str], sentence: str, place: Place, expected: Expected) -> bool:
    said = [harmless.without_set_phrases(each) for each in talk]
    for each in said:
        if (
            bearing.THE_ORDERS.search(each)
            or bearing.POINTER.search(each)
            or expected.is_named_in(each)
        ):
            return False
    if hedge_in(*talk):
        return False
    whole = harmless.plain(sentence)
    apologises = harmless.LATENESS.search(whole) and harmless.SORRY.search(whole)
    if not (apologises or all(map(_is_a_statement, said))):
        return False
    on_topic = [bool(harmless.TOPICS.search(harmless.plain(each))) for each in talk]
    if any(map(bearing.TIME.search, said)) or (place.close and not apologises):
        return all(on_topic)
    return any(on_topic) or bool(apologises)


def _is_a_statement(said: str) -> bool:
    opening = harmless.STATEMENT.match(said)
    word = opening and opening["other"]
    return not word or harmless.is_polite(word) or bool(harmless.TOPICS.match(said))
