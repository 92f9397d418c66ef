// What is wrong with a draft, and what its writer should be warned of. Each problem has its
// `message` and `rule`, whether it only `warns`, and the writer's `decisions` that have a share in it.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});

  fieldpost.sentence = ({ message, text = message, rule }) => `${text.replace(/\.$/, "")}${rule ? ` (${rule})` : ""}.`;

  fieldpost.problemsOf = (draft) => {
    const chosen = draft.all.flatMap((decision) => decision.active().map((each) => ({ ...each, decision })));
    const mine = new Set(draft.decisions);
    const problems = [
      ...limits(draft, chosen, mine),
      ...chosen.filter(({ decision }) => mine.has(decision)).flatMap((each) => [...ofOnePick(each)]),
      ...draft.menu.precedences.flatMap((precedence) => [...overruled(precedence, chosen, mine)]),
    ];
    return problems.sort((a, b) => a.warns - b.warns);
  };

  function* limits(draft, chosen, mine) {
    const bearers = new Map();
    for (const each of chosen) for (const tag of each.tags) bearers.set(tag, [...(bearers.get(tag) ?? []), each]);
    const bearing = (tags) => [...new Set(tags.flatMap((tag) => bearers.get(tag) ?? []))];
    const grounds = new Map(); // for an inferred tag, those that it can come from
    for (const { tag, given, when = [], unless = [] } of draft.menu.inferences) {
      const found = when.every((each) => bearers.has(each)) && !unless.some((each) => bearers.has(each)) ? bearing(given) : [];
      if (found.length) bearers.set(tag, [...(bearers.get(tag) ?? []), ...found]);
      grounds.set(tag, [...(grounds.get(tag) ?? []), ...given]);
    }
    const others = draft.all.filter((decision) => !mine.has(decision));
    for (const { message, rule, tags, least = 0, most = Infinity, distinct, when = [], weights, warns = false } of draft.menu.limits) {
      if (!when.every((tag) => bearers.has(tag))) continue;
      const weighed = () => tags.reduce((sum, tag, n) => sum + (bearers.has(tag) ? (weights?.[n] ?? 1) : 0), 0);
      const count = distinct || weights ? weighed() : bearing(tags).length;
      if (count >= least && count <= most) continue;
      const telling = new Set(tags.flatMap((tag) => grounds.get(tag) ?? tag));
      const carries = (option) => option.tags.some((tag) => telling.has(tag));
      const offers = ({ picks }) => picks.some(({ options }) => options?.some(carries));
      const hope = count < least && (others.some(offers) || bearing(when).some(({ decision }) => !mine.has(decision)));
      const involved = [...bearing([...when, ...tags]).map(({ decision }) => decision), ...draft.decisions.filter(({ usual }) => usual.some(carries))];
      const words = message.replaceAll("{count}", count).replaceAll("{short}", least - count);
      yield {
        message: hope && !warns ? `Unless another commander sees to it: ${words}` : words,
        rule,
        warns: warns || hope,
        decisions: [...new Set(involved)].filter((each) => mine.has(each) && each.changed),
      };
    }
  }

  function* ofOnePick({ decision, pick, path, warnings, missing, excess }) {
    const problem = (message, rule, warns) => ({ message, rule, warns, decisions: [decision] });
    const hazard = pick.hazards?.length && firstHazard(path, pick.hazards);
    for (const { text, rule } of hazard ? [hazard.warning] : warnings) yield problem(text, rule, true);
    if (missing) yield problem(`${decision.label} needs a place to go to`, null, false);
    if (excess > 0) yield problem(`${decision.label} is longer than its ${pick.most} characters, by ${excess}`, null, false);
  }

  function* overruled({ pick, units, tags, why }, chosen, mine) {
    const meetings = new Set(tags);
    const leaders = new Map();
    for (const unit of units) {
      const own = chosen.filter(({ decision }) => decision.unit === unit);
      const choice = own.find((each) => each.pick.label === pick);
      const meeting = own.flatMap((each) => each.tags).find((tag) => meetings.has(tag));
      if (!choice || !meeting) continue;
      const name = own[0].decision.label;
      if (!leaders.has(meeting)) leaders.set(meeting, { ...choice, name });
      const leader = leaders.get(meeting);
      if (leader.label === choice.label || !mine.has(choice.decision)) continue;
      const used = mine.has(leader.decision) ? `its ${leader.label}` : "its commander's choice";
      const value = choice.pick.options.findIndex(({ label }) => label === leader.label);
      yield {
        message: `${leader.name} ${why.text}, so ${used} is used, and not ${name}'s ${choice.label}`,
        rule: why.rule,
        warns: true,
        decisions: [choice.decision, leader.decision].filter((each) => mine.has(each)),
        mend: value >= 0 && mine.has(leader.decision) && { label: `${leader.label} for both`, make: () => choice.decision.set(choice.n, value) },
      };
    }
  }

  const turn = (a, b, c) => Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
  const isOn = (point, [a, b]) => turn(a, b, point) === 0 && [0, 1].every((axis) => (point[axis] - a[axis]) * (point[axis] - b[axis]) <= 0);
  const meet = ([a, b], [c, d]) => (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) || isOn(b, [c, d]) || isOn(c, [a, b]);

  function isWithin(point, sides) {
    const crossed = sides.filter(([a, b]) => a[1] > point[1] !== b[1] > point[1] && turn(a, b, point) === Math.sign(b[1] - a[1]));
    return crossed.length % 2 === 1 || sides.some((side) => isOn(point, side));
  }

  function firstHazard(path, hazards) {
    for (let n = 1; n < path.length; n++) {
      const met = hazards.find(({ outline }) => {
        const sides = outline.map((corner, m) => [corner, outline.at(m - 1)]);
        return !isWithin(path[n - 1], sides) && sides.some((side) => meet([path[n - 1], path[n]], side));
      });
      if (met) return met;
    }
    return null;
  }
})();
