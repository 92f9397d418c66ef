// The fields of one decision: a row for each pick that is in force, with what the choice means under it.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const { element } = fieldpost;

  const button = (text, onclick) => element("button", { type: "button", className: "fp-button", onclick }, text);
  const labelled = (pick, field) => element("label", { className: "fc-pick" }, element("span", {}, pick.label), field);
  const group = (pick, ...fields) =>
    element("div", { className: "fc-pick", role: "group", ariaLabel: pick.label }, element("span", {}, pick.label), element("div", { className: "fc-route" }, ...fields));

  fieldpost.Fields = class {
    rows = new Map();

    // `changed` is told the decision and its pick's number. `askForStop` makes the next tap a stop.
    constructor(decision, chart, { changed, askForStop }) {
      Object.assign(this, { decision, chart, changed, askForStop });
      const legend = element("legend", {}, decision.label, ...(decision.note ? [" ", element("small", {}, decision.note.text)] : []));
      this.node = element("fieldset", { className: "fc-decision" }, legend);
    }

    // Rows that stay are left in place, so that the keyboard's focus stays too. A hint that is
    // among those `said` further up is not said again.
    show(said) {
      const active = this.decision.active();
      for (const [n, row] of this.rows) {
        if (active.some((each) => each.n === n)) continue;
        row.node.remove();
        this.rows.delete(n);
      }
      let above = this.node.firstChild;
      for (const { pick, n, hint = pick.hint } of active) {
        if (!this.rows.has(n)) {
          const { node, show } = this[pick.kind](pick, n);
          const explanation = element("p", { className: "fc-hint" });
          this.rows.set(n, { node: element("div", {}, node, explanation), explanation, show });
          above.after(this.rows.get(n).node);
        }
        const row = this.rows.get(n);
        const words = hint ? fieldpost.sentence(hint) : "";
        row.show(this.decision.values[n]);
        row.explanation.textContent = said.has(words) && n !== this.touched ? "" : words;
        said.add(words);
        above = row.node;
      }
    }

    set(n, value) {
      this.touched = n;
      this.decision.set(n, value);
      this.changed(this.decision, n);
    }

    Pick(pick, n) {
      const select = element("select", { onchange: () => this.set(n, select.selectedIndex) });
      for (const { label, group } of pick.options) {
        if (group && select.lastChild?.label !== group) select.append(element("optgroup", { label: group }));
        (group ? select.lastChild : select).append(new Option(label));
      }
      return { node: labelled(pick, select), show: (value) => (select.selectedIndex = value) };
    }

    FreeText(pick, n) {
      const field = element("textarea", { rows: 3, oninput: () => this.set(n, field.value) });
      return { node: labelled(pick, field), show: (value) => field.value === value || (field.value = value) };
    }

    Destination(pick, n) {
      const places = () => this.decision.values[n];
      const field = element("input", { type: "text", ariaLabel: pick.label, placeholder: "Tap the map, or type", autocomplete: "off" });
      const [stops, unknown] = [element("span"), element("span", { className: "fc-unknown", role: "status" })];
      const add = button("Add a stop", () => this.askForStop(this.decision));
      const clear = button("No stops", () => this.set(n, places().slice(-1)));
      field.onchange = () => {
        const written = field.value.trim();
        const typed = written.toLowerCase();
        const place = [...pick.open].find((each) => [each, this.chart.nameOf(each), this.chart.nameOf(each).slice(each.length).trim()].some((name) => typed && name.toLowerCase() === typed));
        this.set(n, place ? [...places().slice(0, -1), place] : []);
        if (place || !typed) return;
        field.value = written;
        unknown.textContent = `“${written}” is no place that it can go to.`;
      };
      const show = (value) => {
        if (value.length || field !== document.activeElement) field.value = value.at(-1) ?? "";
        unknown.textContent = "";
        stops.textContent = value.length > 1 ? `by way of ${value.slice(0, -1).join(", ")}` : "";
        add.hidden = !value.length || value.length > pick.most_stops;
        clear.hidden = value.length < 2;
      };
      return { node: group(pick, field, unknown, stops, add, clear), show };
    }

    Route(pick, n) {
      const points = () => this.decision.values[n];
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
        const max = Math.floor(this.chart.board.size[axis]);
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
      return { node: group(pick, list, add, remove), show };
    }
  };
})();
