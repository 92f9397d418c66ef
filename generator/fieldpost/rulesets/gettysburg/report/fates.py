"""What became of a side's orders. Only that side, and the umpire, are told."""

from collections.abc import Iterable, Iterator

from fieldpost.core.problems import counted
from fieldpost.core.view import Arrow, Fate, Note
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.gettysburg.model import events
from fieldpost.rulesets.gettysburg.model.tactics import DEFENCES
from fieldpost.rulesets.gettysburg.report.phrases import Narrator

_HALTS: dict[events.Halt, Note] = {
    "arrived": Note("Reached {end}, for {spent}."),
    "exited": Note("Left the map from {end}, for {spent}.", "GR19"),
    "attacked": Note("Met the enemy in {end}, and attacked.", "G14"),
    "joined": Note("Came up to {end}, and joined its defence.", "GR7"),
    "spent": Note("Ran out of movement points in {end}.", "GR5"),
    "crowded": Note("Stopped short in {end}: the square ahead was full.", "GR10"),
    "pinned": Note("Was attacked in {end} before it could move.", "GR7"),
    "late": Note("Stayed in {end}: the orders came too late.", "G10"),
    "escorted": Note("Went with its escort to {end}.", "GH6"),
    "unescorted": Note("Stopped in {end}, so as not to be left alone.", "G27"),
}
_UPSHOTS: dict[events.Upshot, Note] = {
    "held": Note("Made no move."),
    "gone": Note("Had left the map before it could obey.", "GR19"),
    "late": Note("Not carried out: the orders came too late.", "G10"),
    "dealt": Note("They will arrive in this order.", "GR25"),
    "rerouted": Note("Will arrive by this road.", "GR25"),
    "defended": Note("Was attacked in {end}, and defended it{tactic}.", "GR9"),
    "overruled": Note("Was attacked in {end}, where another order set the tactic.", "GH7"),
    "unattacked": Note("Had no attack to meet."),
    "supported": Note("Added its fire to the combat there.", "G15"),
    "bombarded": Note("Bombarded the square.", "G20"),
    "no-target": Note("Held its fire: no enemy was there.", "G20"),
    "out-of-range": Note("Could not fire: it had not reached a square next to the target.", "G15"),
    "engaged": Note("Could not fire elsewhere: it was in a combat itself.", "GR11"),
    "removed": Note("Left to defend Washington.", "G34"),
    "unneeded": Note("Stayed: the referee's choice paid the whole debt.", "GR19"),
}
_CHOSEN_ON_THE_SPOT = Note(
    "Was attacked in {end}, where another order or the side's answer set the tactic.", "G17"
)
_REMOVALS = {
    "referee": Note("Was chosen by the referee to defend Washington.", "GR19"),
    "escort": Note("Went to Washington with its last escort.", "GR19"),
}


def fates(
    narrator: Narrator, happened: Iterable[object], combats: list[events.Combat]
) -> Iterator[Fate]:
    defended = {fighter.unit: combat for combat in combats for fighter in combat.defence.units}
    for event in happened:
        if isinstance(event, events.March):
            note, spent = _HALTS[event.halt], counted(event.spent, "movement point")
            if event.halt in ("attacked", "joined") and not narrator.units[event.unit].combat:
                note = _HALTS["escorted"]
            text = note.text.format(end=narrator.label(event.path[-1]), spent=spent)
            yield Fate(event.unit, event.order, Note(text, note.rule))
        elif isinstance(event, events.Obeyed):
            note = _UPSHOTS[event.upshot]
            if event.upshot in ("defended", "overruled"):
                combat = defended[event.unit]
                title = DEFENCES.titles.get(combat.defence.tactic)
                # The tactic may have been asked for since, so the combat has the last word.
                followed = event.order.endswith((title or "").lower())
                note = _UPSHOTS["defended" if followed else "overruled"]
                if not followed and narrator.scenario.campaign.tactics == "ask":
                    note = _CHOSEN_ON_THE_SPOT
                end, tactic = narrator.label(combat.at), f" with {title}" if title else ""
                note = Note(note.text.format(end=end, tactic=tactic), note.rule)
            yield Fate(event.unit, event.order, note)
        elif isinstance(event, events.Removal) and event.by != "order":
            yield Fate(event.unit, f"remove {event.unit}", _REMOVALS[event.by])
        elif isinstance(event, events.Default):
            note = Note(f"Held by default: {event.why}.", event.rule)
            yield from (Fate(unit, f"{unit} hold", note) for unit in event.units)


def march_arrows(narrator: Narrator, marches: list[events.March]) -> Iterator[Arrow]:
    """One arrow for all who went the same way. The step into a combat has an arrow of its own."""
    asked = grouped(((m.side, m.ordered), m.unit) for m in marches if m.ordered)
    went: dict[tuple[str, tuple[str, ...], bool], list[str]] = {}
    for march in marches:
        path = march.path[:-1] if march.halt == "attacked" else march.path
        if len(path) > 1:
            stopped = bool(march.ordered) and march.halt != "attacked"
            went.setdefault((march.side, path, stopped), []).append(march.unit)
    for (side, path), units in asked.items():
        yield Arrow("ordered", side, path, f"The way ordered for {narrator.names(units)}")
    for (side, path, stopped), units in went.items():
        label = f"{narrator.names(units)} {'stopped in' if stopped else 'marched to'} {path[-1]}"
        yield Arrow("stopped" if stopped else "moved", side, path, label)
