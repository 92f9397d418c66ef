"""A GM who submits, edits, commits by hand, renames and rolls back, in a seeded random order.

Beside the campaign runs a plain model of what he has been told. Set FIELDPOST_MUDDLES for more.
"""

import json
import os
from datetime import datetime, timedelta
from random import Random

import pytest

from fieldpost.archive.yaml_reading import load_record
from support.gm import at

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
AREAS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW", "C")
REGIMENTS = {"axis": "PzG1", "soviet": "RR429"}
NOTICE = timedelta(hours=3)


class Muddle:
    def __init__(self, gm, chance):
        self.gm, self.chance = gm, chance
        self.now = datetime.fromisoformat("2027-01-02T12:00Z")
        self.settings = {
            "format": 1,
            "title": "A muddle",
            "ruleset": "konrad",
            "turns": 99,
            "sides": {side: {"name": side.title()} for side in REGIMENTS},
            "deadline": {"time": "21:00", "zone": "UTC", "days": ["mon"]},
            "when_late": "resolve",
        }
        self.accepted = {}
        """Each side's order that must run, and when it came."""
        self.played = []
        """What was accepted in each resolved turn."""
        self.is_held = False
        with at(self.now.isoformat()):
            self.store()
            self.published = self.deadline

    @property
    def deadline(self):
        (status,) = self.gm.json("status").values()
        return datetime.fromisoformat(status["deadline"])

    def step(self):
        self.now += timedelta(minutes=self.chance.choice([1, 50, 400, 3000]))
        actions = [self.submit] * 3 + [self.nightly] * 2 + [self.hurry, self.by_hand, self.rename]
        actions += [self.postscript, self.retitle, self.change_rule, self.extend, self.roll_back]
        with at(self.now.isoformat()):
            action = self.chance.choice(actions)
            moved_on_purpose = action()
            deadline = self.deadline
        assert moved_on_purpose or deadline == self.published, action.__name__
        self.published = deadline

    def store(self):
        by_hand = self.chance.random() < 0.5
        text = json.dumps(self.settings, indent=self.chance.choice([None, 1, 2]))
        self.gm.write("campaign.yaml", f"# {self.now}\n{text}\n", commit=by_hand)
        if not by_hand:
            self.gm("save")

    def orders(self):
        side = self.chance.choice(list(REGIMENTS))
        line = f"{REGIMENTS[side]}: DEF-{self.chance.choice(AREAS)}-FORW"
        others = {
            "axis": ["PzR1: RES", "PzG113: DEF-C-FORW"],
            "soviet": [
                row
                for row in self.gm("form soviet").splitlines()
                if row[0] not in "# " and not row.startswith("RR429")
            ],
        }[side]
        heading = self.gm(f"form {side}").partition("\n")[0]
        return side, line, "\n".join([heading, line, *others, ""])

    def submit(self):
        side, line, form = self.orders()
        came = self.now - timedelta(minutes=self.chance.choice([0, 0, 600]))
        on_file, since = self.accepted.get(side, (None, came))
        done = self.gm.run(f"submit {side} - --received {came.isoformat()}", None, form)
        if done.exit_code:
            assert came < since, done.output
        else:
            assert came >= since or line == on_file or self.is_held
            self.accepted[side] = line, came

    def postscript(self):
        side, line, _ = self.orders()
        if side in self.accepted:
            self.gm.refused(f"submit {side} -", line)
            self.gm(f"submit {side} - --add", line)
            self.accepted[side] = line, self.now

    def by_hand(self):
        side, line, form = self.orders()
        self.gm.write(f"turns/{len(self.played) + 1:03}/orders/{side}.txt", f"{form}# {self.now}\n")
        self.accepted[side] = line, self.now

    def rename(self):
        name = self.chance.choice(sorted({"war", "winter", "relief"} - {self.gm.folder.name}))
        self.gm.folder = self.gm.folder.rename(self.gm.folder.with_name(name))
        self.gm.commit()

    def retitle(self):
        self.settings["title"] = f"deadline: days: {self.now}"
        self.store()

    def change_rule(self):
        was = self.settings["deadline"]["days"]
        days = self.settings["deadline"]["days"] = self.chance.sample(DAYS, 2)
        self.store()
        is_on_purpose = set(days) != set(was) and self.published > self.now
        assert self.deadline == self.published or self.deadline > self.now + NOTICE
        return is_on_purpose

    def extend(self):
        until = self.now + timedelta(hours=30)
        self.gm(f"open --until {until.isoformat()}")
        assert self.deadline == until
        return True

    def nightly(self):
        is_due = self.now > self.published and not self.is_held
        assert ("is resolved" in self.gm("resolve")) == is_due
        return is_due and self.resolved()

    def hurry(self):
        self.gm("resolve --now")
        return self.resolved()

    def resolved(self):
        file = self.gm.folder / f"turns/{len(self.played) + 1:03}/inputs.yaml"
        inputs = load_record(file, file.name)
        assert datetime.fromisoformat(inputs["deadline"]) == self.published
        for side, sent in inputs["sides"].items():
            assert bool(sent["defaulted"]) == (side not in self.accepted)
            if side in self.accepted:
                assert self.accepted[side][0] in sent["orders"]
        assert self.deadline > self.now + NOTICE
        self.played.append(self.accepted)
        self.accepted, self.is_held = {}, False
        return True

    def roll_back(self):
        if not self.played:
            return False
        to, self.is_held = self.chance.randrange(len(self.played)), self.chance.random() < 0.5
        self.gm(f"rollback --to {to} --why Muddled" + " --keep-orders" * self.is_held)
        self.accepted = dict(self.played[to]) if self.is_held else {}
        del self.played[to:]
        assert self.is_held or self.deadline > self.now + NOTICE
        return True


@pytest.mark.parametrize("seed", range(int(os.environ.get("FIELDPOST_MUDDLES", 3))))
def test_accepted_orders_run_and_deadlines_move_only_on_purpose(gm, seed):
    muddle = Muddle(gm, Random(seed))
    for _ in range(30):
        muddle.step()

    assert muddle.played or "superseded" in gm.git("ls-files")
    gm("verify")
