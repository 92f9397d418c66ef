// A draft as its writer checks it: the problems and warnings, and the text that will be sent.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const { element } = fieldpost;
  const shown = new WeakMap();

  // Each problem may have `actions`, which are labels with what they do. A screen reader says the
  // problems aloud whenever they are rewritten, so they are left alone while they stay the same.
  fieldpost.showProblems = (box, problems) => {
    const words = JSON.stringify(problems.map((each) => [fieldpost.sentence(each), each.warns, each.actions]));
    const isNew = words !== shown.get(box)?.words;
    shown.set(box, { words, problems });
    if (!isNew) return;
    const paragraphs = problems.map((problem, n) => {
      const buttons = (problem.actions ?? []).flatMap(([label], m) => {
        const onclick = () => shown.get(box).problems[n].actions[m][1]();
        return [" ", element("button", { type: "button", onclick }, label)];
      });
      const kind = problem.warns ? [element("b", {}, "Warning: ")] : [];
      return element("p", { className: problem.warns ? "fc-warning" : "fc-error" }, ...kind, fieldpost.sentence(problem), ...buttons);
    });
    box.replaceChildren(...paragraphs);
  };

  // The chosen unit's lines are marked, and those that the writer has changed stand out.
  fieldpost.showText = (box, draft, chosen) => {
    const lines = (decisions) => new Set(decisions.map(({ line }) => line));
    const [marked, changed] = [lines(chosen), lines(draft.decisions.filter((each) => each.changed))];
    box.replaceChildren(...draft.lines.map((line) => element(marked.has(line) ? "mark" : changed.has(line) ? "b" : "span", {}, `${line}\n`)));
    const first = box.querySelector("mark") ?? box.querySelector("b");
    if (first) box.scrollTop = first.offsetTop - 30;
  };
})();
