"""The names, times and marks that a chat program adds to what is copied from it."""

import re
from typing import NamedTuple

_TIME = r"(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?:[:.]\d\d)?(?: ?(?P<half>[AaPp])\.? ?[Mm]\.?)?"
_DATE = r"\d{1,4}[./-] ?\d\d?(?:[./-] ?\d{1,4})?\.?"
_DAY = rf"(?:{_DATE}|[^\W\d]{{3,12}})(?:,| at| um| à)?"
_NAME = r"(?P<name>[^:]{1,40}):(?: |$)"
_PERSON = r"(?P<name>[^\W\d_][\w.'#-]{0,30}(?: [^\W\d_a-z][^\W\d]{0,20}\.?){0,3})"
_PREFIXES = [
    re.compile(pattern)
    for pattern in (
        rf"\[?(?P<day>{_DATE}),? {_TIME}(?:\]| -) {_NAME}",
        rf"\[{_TIME},? (?P<day>{_DATE})\] {_NAME}",
        rf"\[?(?P<day>{_DATE},? )?{_TIME}\]? <(?P<name>[^<>]{{1,40}})> ",
        rf"\[{_TIME}\] ?(?P<day>){_NAME}",
        rf"\[(?P<day>{_DAY} )?{_TIME}\](?: {_PERSON}$| |$)",
        rf"{_PERSON}(?:,| -)? [\[(]?(?P<day>{_DAY} )?{_TIME}[\])]?(?::? ?$|(?<=[\])]): )",
        rf"(?P<name>)(?P<day>){_TIME}$",
    )
]
_EDITED = re.compile(
    r" ?(?:[(\[](?:edited|bearbeitet|modifié|editado|modificato|bewerkt|szerkesztve|edytowane)"
    r"[)\]]|<[^<>@]{0,40}(?:edited|bearbeitet|modifié|editó|modificato|bewerkt)\.?>)$",
    re.IGNORECASE,
)
_ONE_SITTING = 60


class Stamp(NamedTuple):
    """Who wrote a chat message, and when. A program leaves out what has not changed."""

    name: str
    day: str
    minute: int

    def continues(self, earlier: "Stamp | None") -> bool:
        """Whether one person wrote both messages, within an hour."""
        return (
            earlier is not None
            and (self.name, self.day) == (earlier.name, earlier.day)
            and 0 <= self.minute - earlier.minute <= _ONE_SITTING
        )


def without_stamp(row: str, earlier: Stamp | None) -> tuple[str, Stamp | None]:
    """A row's own words, and the stamp that it began with."""
    row = _EDITED.sub("", row) if row.endswith((")", "]", ">")) else row
    if ":" not in row:  # 45.60 is no time
        return row, None
    found = next(filter(None, (prefix.match(row) for prefix in _PREFIXES)), None)
    if not found:
        return row, None
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] in "Pp")
    name, day = found["name"] or "", found["day"] or ""
    if earlier and not name:
        name, day = earlier.name, day or earlier.day
    return row[found.end() :], Stamp(name, day, hour * 60 + int(found["minute"]))
