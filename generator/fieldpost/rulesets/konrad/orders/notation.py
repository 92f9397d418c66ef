"""Reading a line of orders. What it cannot be sure of, it refuses."""

from collections.abc import Sequence
from dataclasses import replace

from fieldpost.core.problems import quoted
from fieldpost.core.words import Misread, Names, Words, fold
from fieldpost.rulesets.konrad.model.known import Known
from fieldpost.rulesets.konrad.model.vocabulary import OWN_HQ, vocabulary
from fieldpost.rulesets.konrad.orders import kinds
from fieldpost.rulesets.konrad.orders.assets import assignment
from fieldpost.rulesets.konrad.orders.posture import read_posture
from fieldpost.rulesets.konrad.orders.prose import refuse_unless_prose

_ATTACH = "write attach ASSET to REGIMENT, DIVISION or CORPS"
_NOTING = ("attached", "attachments", "attachment", "attach", "with", "plus")


def parse(known: Known, words: Words, scope: frozenset[str]) -> list[kinds.KonradOrder] | None:
    reader = _Reader(known, words)
    order = reader.order()
    return [order, *reader.more] if order else None


def arrange(known: Known, orders: Sequence[kinds.KonradOrder]) -> list[kinds.KonradOrder]:
    """KR9: a bare MOB follows its division, or else stays. Then sort by the order of battle."""
    command, plans = known.command, kinds.plans_of(orders)
    rank = command.army.rank

    def completed(order: kinds.KonradOrder) -> kinds.KonradOrder:
        if (
            not isinstance(order, kinds.RegimentOrder)
            or order.posture.mode != "MOB"
            or order.posture.area
        ):
            return order
        if movers := plans[order.division].movers:
            direction = min(movers, key=lambda mover: rank[mover.regiment]).posture.direction
            return replace(
                order, posture=order.posture._replace(area=direction, direction=direction)
            )
        at = command.force.positions[order.division]
        return replace(order, posture=order.posture._replace(area="C", stays_in=at))

    def place(order: kinds.KonradOrder) -> tuple[int, int]:
        if isinstance(order, kinds.RegimentOrder):
            return 0, rank[order.regiment]
        return (
            (1, rank[order.asset])
            if isinstance(order, kinds.Attachment)
            else (2, rank[order.division])
        )

    return sorted(map(completed, orders), key=place)


class _Reader:
    def __init__(self, known: Known, words: Words) -> None:
        self.known, self.words, self.command = known, words, known.command
        self.army = known.command.army
        self.names = vocabulary(self.army)
        self.more: list[kinds.Attachment] = []
        """K5, K43: the attachments that a line notes besides."""

    def order(self) -> kinds.KonradOrder | None:
        words = self.words
        unit = words.name(self.names.units)
        if not unit and words.take("rcu", "rsu", "dsu"):
            unit = words.name(self.names.units)
        if unit:
            if not words and unit not in self.army.assets:
                words.heads = unit
                return None
            return self.addressed_to(unit)
        if words.all[0] in ("oba", "hq") and words.mentions(self.names.assets):
            return self.at_the_hq("")
        if words.take("attach"):
            return self.attach(self.asset())
        if words.take("detach"):
            return self.detach(self.asset())
        if words.take("night attack by", "night attack", "night"):
            fix = "write night and a division's id"
            return self.night(self.named(self.names.divisions, "division", fix, "K57"))
        if words.take("pass", "no orders", "no change", "no changes") and not words:
            fix = "send the Orders Form as it stands, which has every division stand fast"
            raise Misread("there is no pass in this game: every regiment needs an order", fix, "K7")
        refuse_unless_prose(self.known, words)
        return None

    def addressed_to(self, unit: str) -> kinds.KonradOrder | None:
        words, army = self.words, self.army
        if unit in army.regiments:
            return self.regiment_order(unit)
        if unit in army.assets:
            if words.take("detached", "detach"):
                return self.detach(unit)
            if words.rest in OWN_HQ or words.take("attached", "attach", "to", "with"):
                return self.attach(unit)
            message = f"{unit} is an asset, and follows the orders of the regiment that holds it"
            raise Misread(message, f"write attach {unit} to REGIMENT", "K41", self.formation(unit))
        if unit in army.divisions:
            if words.take("night attack", "night"):
                return self.night(unit)
            if words.rest[0] in ("oba", "hq") and words.mentions(self.names.assets):
                return self.at_the_hq(unit)
            if self.heads(unit):
                return None
        example = army.divisions[unit].regiments[0].id if unit in army.divisions else None
        example = example or (army.parent[unit] if unit in army.battalions else "REGIMENT")
        fix = f"give each regiment a line, such as {example}: DEF-C-FORW, or put # before a note"
        raise Misread(
            f"{unit} is no regiment, so it takes no order", fix, "K7", self.formation(unit)
        )

    def heads(self, division: str) -> bool:
        """Whether the rest only repeats its id and its sector, as the form's heading does."""
        words, at = self.words, self.command.force.positions.get(division, "")
        words.take(division)
        place = fold(self.known.country.place(at)) if at else ()
        words.take("at", "in")
        words.heads = division * (words.rest in ((), (at.lower(),), place, ("orders",)))
        return bool(words.heads)

    def at_the_hq(self, division: str) -> kinds.KonradOrder:
        """K43: `OBA: Art73`, or `1Pz HQ: Art73 (OBA)`."""
        self.words.take("hq")
        self.words.take("oba")
        self.words.take(*_NOTING)
        self.require_in_play(division)
        assets = self.listed_assets("as oba", "oba")
        first, *self.more = (
            assignment(self.command, a, division or self.own_hq(a)) for a in assets
        )
        return first

    def own_hq(self, asset: str) -> str:
        if division := self.army.division_of(asset):
            return division
        message = f"{asset} belongs to no division, so the line must say whose HQ it joins"
        raise Misread(message, f"write attach {asset} to DIVISION", "K43")

    def listed_assets(self, *ending: str) -> list[str]:
        """The rest of the line."""
        assets: list[str] = []
        while self.words or not assets:
            assets.append(self.asset())
            self.require_in_play(assets[-1])
            self.words.take(*ending)
            self.words.take("and")
        return assets

    def regiment_order(self, regiment: str) -> kinds.KonradOrder:
        """The order may end with its attachments: `(attached: sPz509, Pi37)` or `+ sPz509`."""
        words, every, start = self.words, self.words.all, self.words.position
        self.require_in_play(regiment)
        before, plus, _ = words.written.text.partition(" +")
        noted = (n for n in range(start, len(every)) if every[n] in _NOTING)
        cut = next(noted, len(fold(before)) if plus else len(every))
        try:
            if cut < len(every):
                words.position = cut
                words.take(*_NOTING)
                assets = self.listed_assets()
                self.more = [assignment(self.command, asset, regiment) for asset in assets]
                if cut <= start:
                    return self.more.pop()
            words.all, words.position = every[:cut], start
            return self.posture_of(regiment)
        except Misread as fault:
            fault.formations = self.formation(regiment)
            raise

    def posture_of(self, regiment: str) -> kinds.RegimentOrder:
        division = self.army.parent[regiment]
        at = self.command.force.positions[division]
        try:
            posture = read_posture(self.words, regiment, at, self.known.country.grid)
        except Misread as fault:
            # To make a note of these words would lose the order that they give.
            rest = self.words.rest
            if assets := [u for u in self.names.within(rest) if u in self.army.assets]:
                verb = "detach {}" if {"detach", "without"} & set(rest) else "attach {} to {}"
                fault.fix = f"give it a line of its own: {verb.format(assets[0], regiment)}"
            elif "night" in rest:
                fault.fix = f"a whole division moves by night: give night {division} its own line"
            raise
        return kinds.RegimentOrder(division, regiment, posture)

    def asset(self) -> str:
        return self.named(self.names.assets, "asset", _ATTACH, "KR28")

    def attach(self, asset: str) -> kinds.Attachment:
        words = self.words
        self.require_in_play(asset)
        words.take("to")
        if words.rest in OWN_HQ:
            return assignment(self.command, asset, self.own_hq(asset))
        what = "regiment, division or corps"
        to = self.named(self.names.holders, what, _ATTACH, "KR28", self.formation(asset))
        self.require_in_play(to)
        if to in self.army.divisions:
            words.take("hq")
            words.take("as oba", "oba")
        words.finish(_ATTACH, "KR28", self.formation(asset) or self.formation(to))
        return assignment(self.command, asset, to)

    def detach(self, asset: str) -> kinds.Attachment:
        self.require_in_play(asset)
        start = self.words.position
        holder = self.command.force.attached.get(asset)
        if self.words.take("from") and (not holder or self.words.name(self.names.units) != holder):
            self.words.position = start
        self.words.finish(f"write detach {asset}", "KR28", self.formation(asset))
        return assignment(self.command, asset, "")

    def night(self, division: str) -> kinds.NightAttack:
        self.require_in_play(division)
        self.words.finish(f"write night {division}", "KR28", (division,))
        return kinds.NightAttack(division)

    def named(
        self, names: Names[str], kind: str, fix: str, rule: str, formations: tuple[str, ...] = ()
    ) -> str:
        words, start = self.words, self.words.position
        unit = words.name(self.names.units)
        if unit and names.leading(words.all[start : words.position])[0] == words.position - start:
            return unit
        if unit:
            raise Misread(f"{unit} is no {kind}", fix, rule, formations or self.formation(unit))
        if close := names.nearest(words.rest):
            fix = f"did you mean {close}?"
        message = f"{quoted(words.written.text)} names no {kind} of yours"
        raise Misread(message, fix, rule, formations)

    def formation(self, unit: str) -> tuple[str, ...]:
        division = self.army.division_of(unit)
        return (division,) if division else ()

    def require_in_play(self, unit: str) -> None:
        force, division = self.command.force, self.army.division_of(unit)
        if unit in force.gone:
            raise Misread(f"{unit} has been {force.gone[unit]}", "remove the line", "K5")
        asset = self.army.assets.get(unit)
        awaited = asset and asset.arrives > self.known.day
        if awaited or (division and division not in force.positions):
            raise Misread(f"{unit} has not arrived yet", "remove the line", "KH9")
