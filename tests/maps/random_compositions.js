// It changes lists at random, and taps the map, keeping each change that the composer allows.
([seed, count]) => {
  const random = (n) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * n);
  const chart = fieldpost.chartOf(document.querySelector(".fp-map"));
  const plans = new fieldpost.Plans(chart);
  const draft = new fieldpost.Draft(JSON.parse(document.querySelector(".fp-composer").dataset.menu));
  const point = () => chart.board.size.map((side) => random(side * 100) / 100);
  const change = (decision) => {
    decision.values = decision.picks.map((pick) => (pick.options ? random(pick.options.length) : pick.usual));
    for (let taps = random(4); taps > 0; taps--) plans.tap(decision, point());
  };
  return Array.from({ length: count }, () => {
    for (let tries = 0; tries < 30; tries++) {
      const first = random(draft.all.length);
      const some = draft.all.slice(first, first + 1 + random(3));
      const before = some.map(({ values }) => [...values]);
      some.forEach(change);
      if (draft.broken.length) some.forEach((decision, n) => (decision.values = before[n]));
    }
    return draft.lines.slice(1);
  });
}
