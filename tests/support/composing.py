"""Compose orders from `Choices`, as a player in the browser would."""

from collections import Counter

from fieldpost.core.choices import Route


def compose(choices, rng=None, changes=60, size=(90, 120)):
    """The lines of a random composition within the limits, or of the defaults without `rng`.

    It starts from the defaults, and keeps each random change of a few decisions that breaks no
    limit. `size` is the board's, for routes.
    """
    made = [_decide(decision, None, size) for decision in choices.decisions]
    tags = Counter(tag for _, options in made for option in options for tag in option)
    assert not _broken(choices.limits, made, tags), "the defaults break a limit"
    for _ in range(changes if rng and made else 0):
        start = rng.randrange(len(made))
        simulation, counts = list(made), tags.copy()
        for index in range(start, min(start + rng.choice((1, 1, 2, 4)), len(made))):
            simulation[index] = _decide(choices.decisions[index], rng, size)
            counts.subtract(tag for option in made[index][1] for tag in option)
            counts.update(tag for option in simulation[index][1] for tag in option)
        if not _broken(choices.limits, simulation, counts):
            made, tags = simulation, counts
    return [line for line, _ in made if line] or [choices.nothing]


def _decide(decision, rng, size):
    texts, options = [], []
    for pick in decision.picks:
        if pick.when and not any(pick.when in tags for tags in options):
            continue
        if isinstance(pick, Route):
            points = pick.default
            if rng:
                count = rng.randint(1, pick.most)
                points = [[rng.randint(0, int(side)) for side in size] for _ in range(count)]
            texts.append(" to ".join(f"{x},{y}" for x, y in points))
        else:
            option = rng.choice(pick.options) if rng else pick.options[pick.default]
            texts.append(option.text)
            options.append(option.tags)
    return " ".join(filter(None, texts)) if texts[0] else "", options


def _broken(limits, made, tags):
    for limit in limits:
        if not all(tags[tag] for tag in limit.when):
            continue
        on = {tag for tag in limit.tags if tags[tag]}
        if limit.distinct or len(on) < 2:
            count = len(on) if limit.distinct else sum(tags[tag] for tag in on)
        else:
            count = sum(not on.isdisjoint(option) for _, options in made for option in options)
        if count < limit.least or (limit.most is not None and count > limit.most):
            return True
    return False
