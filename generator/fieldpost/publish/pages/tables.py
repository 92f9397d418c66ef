"""A table as it is set on the page, with links to the rules that it cites."""

from typing import NamedTuple

from fieldpost.core.view import Note, Table

Cells = tuple[str | int | Note, ...]


class RulesPage(NamedTuple):
    address: str
    ids: frozenset[str]

    def citations(self, rules: str) -> list[tuple[str, str | None]]:
        """Each rule that is named, with its address if the rule book has it."""
        return [
            (rule, f"{self.address}#{rule}" if rule in self.ids else None)
            for rule in rules.replace(",", " ").split()
        ]


class SetTable(NamedTuple):
    heads: list[tuple[str, bool]]
    """Each column's name, and whether it holds figures, which are set to the right."""
    rows: list[tuple[RulesPage, Cells, tuple[bool, ...]]]


def set_table(table: Table, rules: RulesPage) -> SetTable:
    width = len(table.columns)
    rows = [(*row, *[""] * (width - len(row))) for row in table.rows]
    columns = zip(*rows, strict=False) if rows else [()] * width
    figures = tuple(map(_holds_figures, columns))
    heads = list(zip(table.columns, figures, strict=False))
    return SetTable(heads, [(rules, row, figures) for row in rows])


def _holds_figures(column: Cells) -> bool:
    """A blank or a dash among the figures does not make them text."""
    return all(isinstance(cell, int) or cell in ("", "-") for cell in column)
