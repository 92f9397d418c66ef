"""What may not be edited in a scenario once play has begun."""

from collections.abc import Iterator

from fieldpost.core.problems import (
    Problem,
    Refused,
)
from fieldpost.umpire.campaign.scenario import (
    LoadedScenario,
)


def moved_fixtures(played: LoadedScenario, written: LoadedScenario) -> Iterator[Problem]:
    documents = written.files.documents
    if (played.game.name, played.sides) != (written.game.name, written.sides):
        message = "the ruleset and the sides' ids cannot change once play has begun"
        raise Refused(documents["campaign"].problem(("sides",), message, "restore them with git"))
    was, now = (each.ruleset.fixtures(each.scenario) for each in (played, written))
    for stem, name in {**was, **now}:
        key = stem, name
        if (key in was, was.get(key)) != (key in now, now.get(key)):
            verb = "removed" if key not in now else "changed" if key in was else "added"
            yield documents[stem].problem(
                documents[stem].find(name),
                f"{name} was {verb} after play began",
                "restore it, and change the position with the open turn's rulings.yaml",
            )
