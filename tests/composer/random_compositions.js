// It changes lists and taps the map at random, keeping each change that the composer allows. Each
// draft is handed to the page as another tab's, and what the page then shows is read off it.
([seed, count, part]) => {
  const random = (n) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * n);
  const chart = fieldpost.chartOf(document.querySelector(".fp-map"));
  const section = document.querySelector(".fp-composer");
  const draft = new fieldpost.Draft(JSON.parse(section.dataset.menu), part, () => chart.cells());
  const taps = new fieldpost.Taps(chart, draft);
  const store = new fieldpost.Store([section.dataset.draft, part].filter(Boolean).join("/"), draft);
  const anywhere = () => {
    const point = chart.board.size.map((side) => random(side * 100) / 100);
    return { point, cell: chart.cellAt(point) };
  };
  const change = (decision) => {
    decision.values = decision.picks.map((pick) => (pick.options ? random(pick.options.length) : pick.default));
    for (let left = random(3); left > 0; left--) taps.way(decision, anywhere())?.();
  };
  const crowd = () => {
    const { point, cell } = anywhere();
    for (const unit of draft.entries.keys()) if (random(2)) taps.meaning(unit, { point, cell })?.();
  };
  const attempt = (make) => {
    const before = draft.decisions.map(({ values }) => [...values]);
    make();
    if (draft.broken.length) draft.decisions.forEach((decision, n) => (decision.values = before[n]));
  };
  return Array.from({ length: count }, () => {
    if (!random(4)) draft.recall({});
    for (let tries = 0; tries < 12; tries++) {
      const first = random(draft.decisions.length);
      attempt(() => draft.decisions.slice(first, first + 1 + random(4)).forEach(change));
    }
    if (chart.hasCells) attempt(crowd);
    store.keep();
    dispatchEvent(new Event("focus"));
    const shown = [...section.querySelectorAll("[data-composer=review] .fc-warning")].filter((each) => each.checkVisibility());
    return [section.querySelector(".fc-text").textContent, shown.map((each) => each.textContent)];
  });
}
