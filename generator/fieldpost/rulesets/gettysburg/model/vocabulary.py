"""The words of the notation."""

PASS = ("pass", "no orders", "all hold", "all units hold", "hold", "stand fast")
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

VERBS = frozenset((*KEYWORDS, *MOVE, *HOLD, "take", "retreat", "withdraw", "charge", "send")) - {
    "with",
    "by",
    "go",
}
"""Words that make a line look like an order."""
