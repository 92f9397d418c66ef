// The fields of one decision: a list for each pick, and a row of figures for each point of a route.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const { element } = fieldpost;

  fieldpost.Fields = class {
    rows = new Map();

    constructor(decision, size, changed) {
      Object.assign(this, { decision, size, changed });
      this.node = element("fieldset", { className: "fc-decision" }, element("legend", {}, decision.label));
      this.show();
    }

    // Rows that stay are left in place, so that the keyboard's focus stays too.
    show() {
      const active = this.decision.active();
      for (const [n, row] of this.rows) {
        if (active.some((each) => each.n === n)) continue;
        row.node.remove();
        this.rows.delete(n);
      }
      let above = this.node.firstChild;
      for (const { pick, n } of active) {
        if (!this.rows.has(n)) {
          this.rows.set(n, pick.options ? this.list(pick, n) : this.route(pick, n));
          above.after(this.rows.get(n).node);
        }
        this.rows.get(n).show(this.decision.values[n]);
        above = this.rows.get(n).node;
      }
    }

    set(n, value) {
      this.decision.values[n] = value;
      this.changed();
    }

    list(pick, n) {
      const select = element("select", { onchange: () => this.set(n, select.selectedIndex) }, ...pick.options.map(({ label }) => new Option(label)));
      const node = element("label", { className: "fc-pick" }, element("span", {}, pick.label), select);
      return { node, show: (value) => (select.selectedIndex = value) };
    }

    route(pick, n) {
      const points = () => this.decision.values[n];
      const button = (text, onclick) => element("button", { type: "button", className: "fp-button", onclick }, text);
      const list = element("div", { className: "fc-points" });
      const add = button("Add a point", () => {
        this.set(n, [...points(), points().at(-1)]);
        list.lastChild.querySelector("input").focus();
      });
      const remove = button("Remove the last", () => {
        this.set(n, points().slice(0, -1));
        if (remove.disabled) add.focus();
      });
      const figure = (place, axis) => {
        const max = Math.floor(this.size[axis]);
        const input = element("input", { type: "number", inputMode: "numeric", min: 0, max, ariaLabel: `Point ${place + 1}, ${["across", "down"][axis]}` });
        input.oninput = () => {
          if (Number.isNaN(input.valueAsNumber)) return;
          const along = Math.min(Math.max(Math.round(input.valueAsNumber), 0), max);
          this.set(n, points().with(place, points()[place].with(axis, along)));
        };
        input.onblur = () => (input.value = points()[place]?.[axis] ?? "");
        return input;
      };
      const show = (value) => {
        while (list.children.length > value.length) list.lastChild.remove();
        for (let place = list.children.length; place < value.length; place++) {
          list.append(element("span", {}, figure(place, 0), ",", figure(place, 1)));
        }
        list.querySelectorAll("input").forEach((input, index) => {
          if (input !== document.activeElement) input.value = value[index >> 1][index % 2];
        });
        add.disabled = value.length >= pick.most;
        remove.disabled = value.length < 2;
      };
      const body = element("div", { className: "fc-route" }, list, add, remove);
      return { node: element("div", { className: "fc-pick", role: "group", ariaLabel: pick.label }, element("span", {}, pick.label), body), show };
    }
  };
})();
