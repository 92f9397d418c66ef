"""Headings that put orders on another turn than the open one."""

import re

from fieldpost.core.words import fold

_COUNTING = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_RANKING = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_DAY = "day|tag|jour|dia|giorno|nap|dag|dzien"
_TURN = f"{_DAY}|turn|round|runde|zug|tour|turno|kor|beurt|tura"
_NUMBERED = re.compile(
    rf"\b(?:(?P<unit>{_TURN}) ?(?:no )?(?P<n>\d{{1,4}}|{'|'.join(_COUNTING)})(?: of \d+)?"
    rf"|(?P<nth>\d{{1,4}}(?=st|nd|rd|th)|{'|'.join(_RANKING)})(?:st|nd|rd|th)? (?P<of>{_TURN}))\b"
)
_RELATIVE = re.compile(
    r"\b(?:(?:next|last|previous|following|later|future|another) (?:turn|day|hour|round|time)s?"
    r"|(?:turn|day) after(?: next)?|tomorrows?|yesterdays?|morgen|demain|manana|domani|holnap"
    r"|(?:nachste|letzte)[nr]? (?:runde|zug|tag)|prochain tour|tour suivant)\b"
)
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(
    rf"\b(?:(\d\d?)(?:st|nd|rd|th)? (?:of )?({_MONTH})[a-z]*"
    rf"|({_MONTH})[a-z]* (\d\d?)(?:st|nd|rd|th)?)\b(?: \d{{4}})?"
)
_HOUR = re.compile(r"\b(\d\d?) 00\b")
_ORDERS = {"orders", "order", "moves", "plan", "plans", "befehle", "ordres", "ordenes", "ordini"}
_FRAME = {
    *_ORDERS,
    *("for", "my", "our", "the", "here", "heres", "are", "is", "these", "this", "those", "that"),
    *("thats", "were", "was", "above", "below", "from", "of", "on", "and", "all", "only", "meant"),
    *("ps", "then", "fur", "pour", "para", "per", "meine", "mes", "le", "du", "den", "el", "die"),
}


def heads_another_turn(prose: str, turn: int, title: str) -> bool:
    """`title` is the open turn's, such as `Day 3: 4 January 1945`.

    A sentence that only speaks of another turn, such as thanks for its report, is no heading.
    """
    now = " ".join(fold(title))
    for clause in re.findall(r"(?:[^,.:;!?()]|(?<=\d):(?=\d))+:?", prose):
        said = " ".join(fold(clause))
        if found := _another_time(said, turn, now):
            rest = (said[: found.start()] + said[found.end() :]).split()
            spare = 3 if clause.endswith(":") else 0 if _ORDERS.isdisjoint(rest) else 1
            if sum(word not in _FRAME for word in rest) <= spare:
                return True
    return False


def without_open_turn(said: str, turn: int, title: str) -> str | None:
    """Folded words with just `turn` for `day 3` and the like, or None if they name another."""
    return None if _another_time(said, turn, " ".join(fold(title))) else _NUMBERED.sub("turn", said)


def _another_time(said: str, turn: int, now: str) -> re.Match[str] | None:
    today, hour = _DATE.search(now), _HOUR.search(now)
    if found := _NUMBERED.search(said):
        word = found["n"] or found["nth"]
        words = _COUNTING if word in _COUNTING else _RANKING
        number = int(word) if word.isdecimal() else words.index(word) + 1
        # Where a turn is an hour, "day 2" is the battle's second day, or the 2nd of the month.
        if hour and today and re.fullmatch(_DAY, found["unit"] or found["of"]):
            return found if number != _day(today)[0] else None
        return found if number != turn else None
    if not _ORDERS.isdisjoint(said.split()) or said == " ".join(_HOUR.findall(said)) + " 00":
        if hour and (found := _HOUR.search(said)) and int(found[1]) != int(hour[1]):
            return found
        if today and (found := _DATE.search(said)):
            (day, month), (this_day, this_month) = _day(found), _day(today)
            return found if month == this_month and day != this_day else None
    return _RELATIVE.search(said)


def _day(date: re.Match[str]) -> tuple[int, str]:
    return int(date[1] or date[4]), date[2] or date[3]
