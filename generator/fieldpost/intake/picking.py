"""The GM's way through a message that is refused: he picks the lines that are meant."""

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace

from fieldpost.core.problems import Source, quoted, refusal
from fieldpost.intake.lines import Headed, Line
from fieldpost.intake.messages import MessageText

Picked = Container[Source]

_RANGE = re.compile(r"(\d{1,7})(?: ?(-) ?(\d{1,7})?)?")


@dataclass(frozen=True)
class LineRanges:
    """Lines by number. With `part`, only those of the attachment or sheet of that name."""

    ranges: tuple[range, ...]
    part: str = ""

    @classmethod
    def read(cls, typed: str) -> "LineRanges":
        """`3-9`, `2,5-7,12-` or `orders.csv:3-9`."""
        part, _, numbers = typed.replace("\u2013", "-").rpartition(":")
        ranges = []
        for piece in numbers.split(","):
            found = _RANGE.fullmatch(piece.strip())
            last = found and int(found[3] or (10**7 if found[2] else found[1]))
            if not (found and last and 0 < int(found[1]) <= last):
                raise refusal(f"{quoted(typed)} names no lines", "write such as 3-9, or 2,5-7")
            ranges.append(range(int(found[1]), last + 1))
        return cls(tuple(ranges), part)

    def __contains__(self, source: object) -> bool:
        assert isinstance(source, Source)
        in_part = not self.part or f"/{source.file}".endswith(f"/{self.part}")
        return in_part and any(source.line in each for each in self.ranges)


def ranges_of(lines: Sequence[Line]) -> str:
    """As `LineRanges.read` takes them."""
    first, last = lines[0].source.line, lines[-1].source.line
    return str(first) if first == last else f"{first}-{last}"


def only_picked(
    text: MessageText, picked: Picked, is_todays: Callable[[Headed | None], bool]
) -> MessageText:
    """The text as if its sender had written just these lines, unquoted."""
    rows = [
        replace(
            row,
            under=row.under if is_todays(row.under) else None,
            depth=0,
            signature=False,
            stamp=None,
        )
        for row in text.rows
        if row.source in picked and row.kind not in ("subject", "chat")
    ]
    form = next((f"# {row.under.heading}\n" for row in rows if row.under), "")
    written = (row.written for row in rows if row.kind in ("text", "free text"))
    content = "".join(f"{each.number}{'. ' * bool(each.number)}{each.text}\n" for each in written)
    return MessageText(text.file, rows, form + content, received=text.received)


def picked_text(text: str, file: str, picked: Picked | None) -> str:
    """Just those lines of a YAML reply, unquoted, each at its own number."""
    if picked is None:
        return text
    rows = enumerate(text.split("\n"), 1)
    kept = (re.sub("^(?:> ?)+", "", row) if Source(file, n) in picked else "" for n, row in rows)
    return "\n".join(kept).rstrip("\n") + "\n"
