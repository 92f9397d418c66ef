"""The composer's limits on artillery tactics and on removals. `choices.py` explains the tags."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from fieldpost.core.choices import Inference, Limit
from fieldpost.core.problems import counted
from fieldpost.rulesets.gettysburg.model.known import Known


def artillery_limits(
    known: Known, emplacements: Mapping[str, Mapping[str, list[str]]]
) -> tuple[list[Limit], list[Inference]]:
    """G22, GR11. `Gun~H6` is a gun that can serve an attack on H6, and `Gun!H6` the only one."""
    message = "That tactic needs an enemy to attack, and guns in or beside his square."
    limits, inferences = [Limit(message, "G22", ("barrage:",), most=0)], []
    relied_on: dict[str, list[str]] = {}
    for square, guns in emplacements.items():
        serving, barrage = {gun: f"{gun}~{square}" for gun in guns}, (f"barrage:{square}",)
        message = f"That tactic needs guns in or beside {square} that fire at nothing else."
        limits.append(Limit(message, "G22", tuple(serving.values()), least=1, when=barrage))
        for gun, posts in guns.items():
            near = tuple(f"{gun}@{post}" for post in posts)
            inferences.append(Inference(serving[gun], (f"{gun}@{square}", f"{gun}>{square}")))
            inferences.append(Inference(serving[gun], near, unless=(f"{gun}>",)))
        for gun in guns if square in known.in_sight else ():
            others = tuple(tag for other, tag in serving.items() if other != gun)
            inferences.append(Inference(f"{gun}!{square}", (serving[gun],), barrage, others))
            relied_on.setdefault(gun, []).append(f"{gun}!{square}")
    for gun, tags in relied_on.items():
        message = f"{known.name(gun)} can serve only one attack, so the other becomes Linear."
        limits.append(Limit(message, "GR11", tuple(tags), most=1, distinct=True, warns=True))
    return limits, inferences


def washington_limits(known: Known) -> Iterator[Limit]:
    """G34, GR19."""
    owed, headquarters, escorts = known.position.owed, known.army.headquarters, known.escorts()
    if not owed:
        return
    values = {unit: known.strength[unit] for unit in known.at if unit != headquarters}
    paid = Limit("", "GR19", _removed(*values), weights=tuple(values.values()))
    debt = counted(owed, "combat point")
    message = (
        f"Washington is still owed {{short}} of {debt}. "
        "Choose units to leave and defend it, or the referee will."
    )
    yield replace(paid, message=message, least=owed, warns=True)
    for unit, value in values.items():
        message = f"The other removals cover the {debt} owed without {known.name(unit)}."
        yield replace(paid, message=message, most=owed + value - 1, when=_removed(unit))
    for escort in escorts:
        message = f"{known.name(escort)} cannot be both an escort and sent to Washington."
        yield Limit(message, "GH6", (f"needed:{escort}",), most=1)
    if could_stay := [unit for unit in escorts if sum(values.values()) - values[unit] >= owed]:
        message = f"{known.name(headquarters)} would be left alone, though others could go instead."
        yield Limit(message, "GR19", _removed(*could_stay), most=len(could_stay) - 1)
    elif escorts:
        message = f"{known.name(headquarters)} is left alone, and will go to Washington too."
        yield Limit(message, "GR19", _removed(*escorts), most=len(escorts) - 1, warns=True)


def _removed(*units: str) -> tuple[str, ...]:
    return tuple(f"removed:{unit}" for unit in units)
