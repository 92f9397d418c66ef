"""The Orders Form, as text, YAML or CSV."""

import json
from collections.abc import Sequence

from fieldpost.core.order_reader import OrderReader
from fieldpost.core.orders import FormLine, remark_lines
from fieldpost.core.problems import quoted, refusal, suggest
from fieldpost.core.spreadsheet_cells import guarded
from fieldpost.core.view import Outlook
from fieldpost.intake.lines import Heading
from fieldpost.intake.tables import csv_text
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.scenario import LoadedScenario
from fieldpost.umpire.campaign.stored import Campaign


def orders_form(campaign: Campaign, side: str, part: str | None = None, style: str = "text") -> str:
    campaign.refuse_unless_open()
    loaded, reader = campaign.in_force, campaign.order_reader(side)
    part, scope = command_of(campaign, side, part)
    scope = scope if part else uncommanded(loaded, reader, side)
    state, rulings = campaign.outcome.state, open_rulings(campaign)
    outlook = loaded.ruleset.outlook(loaded.scenario, state, rulings, side)
    heading = Heading(campaign.name, campaign.turn, side, part, campaign.run)
    return written_form(heading, outlook, loaded.ruleset.form(reader.known, scope), style)


def uncommanded(loaded: LoadedScenario, reader: OrderReader, side: str) -> frozenset[str]:
    """What the side's own form holds: the formations that no commander has."""
    commanders = loaded.settings.sides[side].commanders.values()
    return reader.formations.difference(*(commander.units for commander in commanders))


def command_of(
    campaign: Campaign, side: str, part: str | None
) -> tuple[str | None, frozenset[str]]:
    """A commander's id as `campaign.yaml` spells it, and his formations in the open turn."""
    everyone = campaign.order_reader(side).formations
    if part is None:
        return None, everyone
    commanders = campaign.in_force.settings.sides[side].commanders
    for name, commander in commanders.items():
        if name.casefold() == part.casefold():
            return name, everyone.intersection(commander.units)
    fix = f"list him in campaign.yaml, under {side}, as commanders: {{{part}: [his units]}}"
    raise refusal(
        f"{side} has no commander {quoted(part)}", suggest(part, commanders) if commanders else fix
    )


def written_form(
    heading: Heading, outlook: Outlook, body: Sequence[FormLine], style: str = "text"
) -> str:
    conditions = (f"{label}: {value}" for label, value in outlook.conditions)
    lines = [FormLine(remark=". ".join((outlook.title, *conditions))), *body]
    if style == "csv":
        rows = [[guarded(cell) for cell in (each.unit, each.order, each.remark)] for each in lines]
        return csv_text([[f"# {heading}", "", ""], ["unit", "order", "remark"], *rows])
    orders = [f"{each.unit}: {each.order}" if each.unit else each.order for each in lines]
    if style == "yaml":
        orders = [order and f"  - {json.dumps(order, ensure_ascii=False)}" for order in orders]
    width = min(max(map(len, orders)), 32)
    text = [_remarked(order, each.remark, width) for order, each in zip(orders, lines, strict=True)]
    return "\n".join([f"# {heading}", text[0], *["orders:"] * (style == "yaml"), *text[1:]]) + "\n"


def _remarked(order: str, remark: str, width: int) -> str:
    lead = f"{order:{width}}  " if order else ""
    lines = remark_lines(remark, len(lead))
    return lead + f"\n{' ' * len(lead)}".join(lines) if lines else order
