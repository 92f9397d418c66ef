"""Keeping people's text as text in a spreadsheet."""

import re

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"\s*(?:[=+\-@\t\r]|[\d\s.,:/%$()e+-]+(?:[ap]m)?$|(?:true|false)$)", re.I)


def guarded(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell, 1) else cell
