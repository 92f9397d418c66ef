// Orders that a draft can start from in one tap, such as the last turn's, and those that it had to leave out.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const { element } = fieldpost;

  fieldpost.Offers = class {
    dropped = [];

    // `offered` are orders that only this reader is given. `taken` is told what was done, in words.
    constructor(box, draft, offered, taken) {
      const earlier = draft.menu.earlier.filter(({ formation }) => draft.commands(formation));
      const offers = offered.map(({ label, lines }) => [`Start from: ${label}`, lines.map((line) => ({ line }))]);
      if (earlier.length) offers.push(["Start from last turn's orders", earlier]);
      const buttons = offers.map(([label, orders]) => {
        const onclick = () => taken(this.takeUp(orders));
        return element("button", { type: "button", className: "fp-button", onclick }, label);
      });
      this.draft = draft;
      this.list = element("ul", { className: "fc-dropped", ariaLabel: "Orders that were left out" });
      box.replaceChildren(...(buttons.length ? [element("p", { className: "fp-actions" }, ...buttons)] : []), this.list);
    }

    takeUp(orders) {
      this.dropped = this.draft.takeUp(orders);
      this.list.replaceChildren(...this.dropped.map((order) => element("li", {}, ...this.words(order))));
      const { length } = this.dropped;
      return length ? `${length} of ${orders.length} orders can no longer be given, and ${length > 1 ? "are" : "is"} marked.` : "All those orders are taken up.";
    }

    words({ line, fault }) {
      return [element("s", {}, line), " ", fault ? fieldpost.sentence(fault) : "It is not among this turn's choices."];
    }

    // Those that were left out of these decisions.
    droppedFrom(decisions) {
      return this.dropped.filter(({ formation }) => formation && decisions.some((each) => each.formation === formation));
    }

    // The writer has given these new orders, so their units need no mark.
    settle(decisions) {
      const settled = this.droppedFrom(decisions);
      this.dropped = this.dropped.filter((order) => !settled.includes(order));
    }

    forget() {
      this.dropped = [];
      this.list.replaceChildren();
    }
  };
})();
