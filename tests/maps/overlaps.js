// A line of text is measured from its baseline to the height of a capital, whatever its font's box.
() => [...document.querySelectorAll(".fm-board")].flatMap((board) => {
  const inked = (thing) => {
    const box = thing.getBoundingClientRect();
    if (!thing.matches("text")) return box;
    const { d, f } = thing.getScreenCTM();
    const [foot, size] = [thing.getAttribute("y") * d + f, thing.getAttribute("font-size") * d];
    return new DOMRect(box.x, foot - 0.72 * size, box.width, 0.82 * size);
  };
  const name = (thing) => (thing.matches("text") ? thing : thing.parentNode).textContent.slice(0, 30);
  const SLACK = 0.4;
  const meet = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;
  const within = (a, b) => Math.min(a.left - b.left, b.right - a.right, a.top - b.top, b.bottom - a.bottom) > -SLACK;
  const clashes = (things) => {
    const boxes = things.map(inked);
    return things.flatMap((a, n) =>
      things.filter((_, m) => m > n && meet(boxes[n], boxes[m])).map((b) => `${name(a)} meets ${name(b)}`));
  };
  const things = [...board.querySelectorAll(".fm-card, .fm-names text, .fm-objective path, .fm-burst")];
  const land = inked(board.querySelector(".fm-land"));
  return [
    ...clashes(things),
    ...things.filter((thing) => !within(inked(thing), land)).map((thing) => `${name(thing)} is off the map`),
    ...[...board.querySelectorAll(".fm-counter")].flatMap((counter) => {
      const face = [...counter.querySelectorAll(".fm-frame, :scope > text, g > rect:not(.fm-card)")];
      const card = inked(counter.querySelector(".fm-card"));
      return [...clashes(face), ...face.filter((each) => !within(inked(each), card)).map((each) => `${name(each)} spills`)];
    }),
  ];
})
