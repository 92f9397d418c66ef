"""A battle's figures and rolls. A side reads its own, and the chance that they came to (KH12)."""

from collections.abc import Iterator

from fieldpost.core.view import Note, Table
from fieldpost.rulesets.konrad.model.events import Fought, MoraleChecked, Party, Share
from fieldpost.rulesets.konrad.phases.quick_battle import odds
from fieldpost.rulesets.konrad.report.witness import Witness


def workings(witness: Witness, battle: Fought) -> Iterator[Table]:
    own = witness.own(battle)
    if not own or battle.winner is None:
        return
    if battle.roll is not None:
        yield _rounds(witness, battle, own)
    for party in own:
        side = witness.scenario.campaign.side_name(party.side)
        if party.modifiers:
            rows = tuple((why, f"\u00d7 {factor:g}") for why, factor in party.modifiers.items())
            yield Table(f"{side} modifiers", ("Reason", "Fire"), rows)
        yield _battalions(f"{side} battalions", party, quick=battle.roll is not None)


def morale_checks(witness: Witness) -> Table:
    rows = tuple(
        (
            witness.title(check.regiment),
            Note(f"A retreat through {check.at}", "K59")
            if check.passed_through
            else f"The battle at {check.at}",
            check.needed,
            check.roll,
            "Shattered" if check.roll > check.needed else "Steady",
        )
        for check in witness.of(MoraleChecked)
    )
    note = Note("A regiment shatters if its d100 comes up above the number needed.", "KH7")
    return Table("Morale checks", ("Regiment", "After", "Needed", "Roll", "Result"), rows, note)


def _rounds(witness: Witness, battle: Fought, own: list[Party]) -> Table:
    columns = ("Round", *(str(number + 1) for number in range(len(battle.attack.rounds))), "All")
    rows: list[tuple[str | int, ...]] = []
    for party in own:
        side = witness.scenario.campaign.side_name(party.side)
        dice, fire, lost = zip(*party.rounds, strict=True)
        rows += (
            (f"{side} die", *dice, ""),
            (f"{side} fire", *fire, sum(fire)),
            (f"{side} men lost", *lost, sum(lost)),
        )
        if in_retreat := sum(share.lost for share in party.shares) - sum(lost):
            rows.append((f"{side} men lost in retreat", *[""] * len(lost), in_retreat))
    basis = f"Odds of {odds(battle):.2f} to 1" if len(own) == 2 else "The two sides' fire"
    result = "within" if battle.winner == battle.attack.side else "above"
    note = f"{basis} gave the attack {battle.chance}%. The d100 was {battle.roll}, {result} that."
    return Table("Round by round", columns, tuple(rows), Note(note, "KH6"))


def _battalions(title: str, party: Party, quick: bool) -> Table:
    if not quick:
        losses = tuple((share.unit, share.lost, share.wrecked or "") for share in party.shares)
        return Table(title, ("Battalion", "Men lost", "Vehicles lost"), losses)
    rows = tuple(
        (share.unit, _arrival(share), share.fire, share.lost, share.wrecked or "")
        for share in party.shares
    )
    note = Note("Fire is for one round, with its modifiers and before the die.", "KH4")
    return Table(title, ("Battalion", "Came on", "Fire", "Men lost", "Vehicles lost"), rows, note)


def _arrival(share: Share) -> str:
    rolls = f" (rolled {', '.join(map(str, share.rolls))})" if share.rolls else ""
    return f"Round {share.came}{rolls}" if share.came else f"Never{rolls}"
