"""`tactics: ask`: the turn waits after movement for both commanders' tactics (G17, GR9)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from fieldpost.core.documents import Plain
from fieldpost.core.grid import CELL
from fieldpost.core.orders import Order, remark_lines
from fieldpost.core.problems import Problem, Source, listed, quoted, refuse_errors
from fieldpost.core.turn import Outcome, Question
from fieldpost.core.words import Misread, Words
from fieldpost.rulesets.gettysburg.model import tactics
from fieldpost.rulesets.gettysburg.model.events import Combat
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.state import State
from fieldpost.rulesets.gettysburg.phases.engagement import Engagement, has_artillery
from fieldpost.rulesets.gettysburg.phases.turn import Turn
from fieldpost.rulesets.gettysburg.report.phrases import Narrator, signed


@dataclass(slots=True)
class ChosenTactic(Order):
    at: str
    tactic: str


def ask_for_tactics(
    turn: Turn, engagements: Sequence[Engagement], replies: Mapping[str, Plain]
) -> list[Question]:
    """Take the answers that have come, and return the questions that are still open."""
    if turn.scenario.campaign.tactics != "ask" or not engagements:
        return []
    questions = []
    for side in turn.scenario.sides:
        answer = replies.get(f"tactics-{side}")
        if answer is None:
            questions.append(_question(turn, engagements, side))
            continue
        for engagement in engagements:
            tactic = answer.get(engagement.combat.at)
            if tactic in _repertoire(engagement.combat, side).titles:
                engagement.tactics[side] = tactic
    if questions:
        for engagement in engagements:
            turn.events.append(engagement.combat)
            turn.show(engagement.combat.attack)
            turn.show(engagement.combat.defence)
    return questions


def read_tactics(question: Question, lines: Sequence[ChosenTactic], file: str) -> Plain:
    """One tactic for each combat."""
    chosen: dict[str, ChosenTactic] = {}
    problems = []
    for line in lines:
        earlier = chosen.setdefault(line.at, line)
        if earlier != line:
            message = f"{line.at} has another tactic on {earlier.source.seen_from(line.source)}"
            problems.append(Problem(line.source, message, "keep one", "G17"))
    for at in question.default:
        if at not in chosen:
            message, fix = f"the combat at {at} has no tactic", f'add "{at}: linear" or another'
            problems.append(Problem(Source(file), message, fix, "G17"))
    refuse_errors(problems)
    return {at: chosen[at].tactic for at in question.default}


def _repertoire(combat: Combat, side: str) -> tactics.Repertoire:
    return tactics.ATTACKS if combat.attack.side == side else tactics.DEFENCES


def _open_to(turn: Turn, combat: Combat, side: str) -> list[str]:
    lacks_guns = combat.attack.side == side and not has_artillery(turn, combat)
    titles = _repertoire(combat, side).titles
    return [tactic for tactic in titles if not (lacks_guns and tactic in tactics.NEED_ARTILLERY)]


def _question(turn: Turn, engagements: Sequence[Engagement], side: str) -> Question:
    default, fighting, lines = {}, {}, list[str]()
    for engagement in engagements:
        combat, written = engagement.combat, engagement.tactics[side]
        default[combat.at] = written if written in _open_to(turn, combat, side) else tactics.LINEAR
        force = combat.force(side)
        fighting[combat.at] = [fighter.unit for fighter in force.units + force.guns]
        for remark in _situation(turn, combat, side):
            lines += remark_lines(remark)
        lines += (f"{combat.at}: {_repertoire(combat, side).written(default[combat.at])}", "")
    what = f"the {turn.scenario.campaign.side_name(side)} tactics at {listed(list(default))}"
    return Question(f"tactics-{side}", side, what, "\n".join(lines), default, fighting)


def _situation(turn: Turn, combat: Combat, side: str) -> Iterator[str]:
    narrator, titles = Narrator(turn.scenario, turn.state), _repertoire(combat, side).titles
    role = "attack" if combat.attack.side == side else "defend"
    yield f"You {role} {turn.field.label(combat.at)}."
    yield f"Attack: {narrator.muster(combat.attack)}."
    yield f"Defence: {narrator.muster(combat.defence)}."
    yield f"Odds: {combat.odds}. Low rolls favour the attacker."
    for kind, value in combat.modifiers.items():
        yield f"{signed(value)} {narrator.modifier(combat, kind).text}"
    numbers = {tactic: number for number, tactic in enumerate(titles, 1)}
    offered = [f"{numbers[tactic]} {titles[tactic]}" for tactic in _open_to(turn, combat, side)]
    yield f"Choose {listed(offered, 'or')}."


def parse_tactic(
    scenario: Scenario, waiting: Outcome[State], question: Question, words: Words
) -> ChosenTactic | None:
    """A line such as `H6: delay`, or None for a greeting. A lone combat needs no square."""
    turn, side = Turn(scenario, waiting.state), question.side or ""
    combats = {event.at: event for event in waiting.events if isinstance(event, Combat)}
    named = any(CELL.fullmatch(word) for word in words.all)
    bare_number = len(words.all) == 1 and words.all[0].isdecimal()
    if not (named or bare_number or tactics.first_tactic(words) is not None):
        return None
    if named:
        words.take("attack", "defend", "at")
    square = words.match(CELL) or (next(iter(combats)) if len(combats) == 1 and not named else "")
    if square not in combats:
        message = f"{quoted(words.written.text)} does not begin with the square of a combat"
        raise Misread(message, f"begin with {listed(list(combats), 'or')}", "G17")
    repertoire = _repertoire(combats[square], side)
    length, places = turn.field.place_names.leading(words.rest)
    words.position += length * (square in places)
    words.take("defend", "with")
    words.take("tactic")
    tactic = words.name(repertoire.names)
    if tactic is None:
        role = "attacker" if repertoire is tactics.ATTACKS else "defender"
        message = f"{quoted(words.written.text)} names no tactic of the {role} at {square}"
        raise Misread(message, repertoire.suggestion(words), "G17")
    words.finish("write only the square and one tactic", "G17")
    if tactic not in _open_to(turn, combats[square], side):
        raise Misread(f"the attack on {square} has no artillery", "choose another tactic", "G22")
    return ChosenTactic(square, tactic, source=words.source)
