"""Compose orders from `Choices`, as a player in the browser would."""

from collections import Counter
from typing import NamedTuple

from fieldpost.core.choices import Destination, FreeText, Route


class Made(NamedTuple):
    """One decision: its line, the tags of each chosen option, and what each pick shows."""

    line: str
    tags: list[tuple[str, ...]]
    shown: dict[str, str]


def compose(choices, rng=None, changes=60, size=(90, 120), places=()):
    """The lines of a random composition within the limits, or of the defaults without `rng`."""
    return lines_of(choices, decided(choices, rng, changes, size, places))


def lines_of(choices, made):
    return [each.line for each in made if each.line] or [choices.nothing]


def decided(choices, rng=None, changes=60, size=(90, 120), places=()):
    """What is made of each decision.

    It starts from the defaults, and keeps each random change of a few decisions that breaks no
    limit. `size` is the board's, for routes, and `places` are those for destinations.
    """
    made = [_decide(decision, None, size, places) for decision in choices.decisions]
    tags = Counter(tag for each in made for option in each.tags for tag in option)
    assert not _broken(choices, made, tags), "the defaults break a limit"
    for _ in range(changes if rng and made else 0):
        start = rng.randrange(len(made))
        trial, counts = list(made), tags.copy()
        for index in range(start, min(start + rng.choice((1, 1, 2, 4)), len(made))):
            trial[index] = _decide(choices.decisions[index], rng, size, places) or made[index]
            counts.subtract(tag for option in made[index].tags for tag in option)
            counts.update(tag for option in trial[index].tags for tag in option)
        if not _broken(choices, trial, counts):
            made, tags = trial, counts
    return made


def _decide(decision, rng, size, places):
    """None if it needs a place, and there is none to choose."""
    texts, options, shown = [], [], {}
    for pick in decision.picks:
        if pick.when and not any(pick.when in tags for tags in options):
            continue
        if isinstance(pick, Route):
            points = pick.default
            if rng:
                count = rng.randint(1, pick.most)
                points = [[rng.randint(0, int(side)) for side in size] for _ in range(count)]
            text = label = " to ".join(f"{x},{y}" for x, y in points)
        elif isinstance(pick, Destination):
            free = [place for place in places if place not in (pick.start, *pick.barred)]
            way = [rng.choice(free)] if rng and free else pick.default
            if not way:
                return None
            text = label = way[-1] + f" via {', '.join(way[:-1])}" * (len(way) > 1)
        elif isinstance(pick, FreeText):
            text = label = "We march at dawn"[: pick.most] if rng else pick.default
            if not text:
                return Made("", options, shown)
        else:
            option = rng.choice(pick.options) if rng else pick.options[pick.default]
            text, label = option.text, option.label
            options.append(option.tags)
        texts.append(text)
        shown[pick.label] = label
    return Made(" ".join(filter(None, texts)) if texts[0] else "", options, shown)


def _broken(choices, made, tags):
    tags, inferred = +tags, set()
    for each in choices.inferences:
        holds = all(map(tags.get, each.when)) and not any(map(tags.get, each.unless))
        if holds and any(map(tags.get, each.given)):
            tags[each.tag] = 1
            inferred.add(each.tag)
    for limit in choices.limits:
        if limit.warns or not all(tags[tag] for tag in limit.when):
            continue
        on = {tag for tag in limit.tags if tags[tag]}
        if limit.weights:
            count = sum(w for tag, w in zip(limit.tags, limit.weights, strict=True) if tag in on)
        elif limit.distinct or len(on) < 2 or on <= inferred:
            count = len(on) if limit.distinct else sum(tags[tag] for tag in on)
        else:
            count = sum(not on.isdisjoint(option) for each in made for option in each.tags)
        if count < limit.least or (limit.most is not None and count > limit.most):
            return True
    return False
