"""The words of the notation."""

import re

PASS = re.compile(
    r"pass|no orders|((all|the)( other| others| rest)?( units)? |every(one|body)( else)? )?"
    r"(holds?|stands? fast)( (their )?positions?)?"
)
MOVE = ("move", "moves", "advance", "advances", "go", "goes", "marches", "attack", "attacks")
HOLD = ("hold", "holds", "stand fast", "stands fast", "stay", "stays")
EXIT = ("exit", "exits")
FIRE = ("fire", "fires", "bombard", "bombards")
DEFEND = ("defend", "defends")
NO_ADVANCE = ("no advance", "do not advance", "dont advance", "without advancing")

KEYWORDS = frozenset(
    (
        "pass",
        "march",
        "remove",
        "pace",
        "with",
        "by",
        "hold",
        "move",
        "attack",
        *EXIT,
        *FIRE,
        *DEFEND,
    )
)
"""No id may hold one of these."""

COMMANDS = frozenset(
    (*EXIT, *FIRE, *DEFEND, "hold", "holds", "attack", "attacks", "remove", "retreat", "withdraw")
)
"""Words that make a terse line look like an order."""

VERBS = COMMANDS.union(
    MOVE,
    HOLD,
    ("march", "take", "charge", "send", "put", "bring", "pull", "leave", "leaves", "occupy"),
) - {"go"}
"""Words that do so together with a unit or a place, though they are also common in greetings."""

TROOPS = frozenset(("units", "infantry", "cavalry", "artillery", "guns", "divisions"))
"""Words that stand in for the names of units."""
