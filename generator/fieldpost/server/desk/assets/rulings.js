// The ruling's form shows the fields of its kind, and takes its unit and place from the map.
(() => {
  "use strict";
  const form = document.querySelector(".fd-ruling");
  const { kind, unit, other, place, far, ground, first } = form.elements;
  const needs = (field) => kind.selectedOptions[0].dataset.fields.split(" ").includes(field);

  function showFields() {
    for (const part of form.querySelectorAll("[data-field]")) part.hidden = !needs(part.dataset.field);
  }

  function fill(field, value) {
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function groundAt(cell, [x, y]) {
    const options = [...ground.list.options].map(({ value, dataset }) => ({ value, at: JSON.parse(dataset.at) }));
    if (cell) return options.find(({ at }) => at === cell)?.value ?? cell;
    const away = ({ at }) => Math.hypot(at[0] - x, at[1] - y);
    return options.filter(({ at }) => Array.isArray(at)).sort((a, b) => away(a) - away(b))[0]?.value ?? "";
  }

  document.addEventListener("fieldpost:tapped", ({ detail: { thing, point, cell } }) => {
    const id = thing?.dataset.unit;
    const where = cell ?? point.map(Math.round).join(", ");
    if (id && needs("first")) fill(first, [first.value, id].filter(Boolean).join(", "));
    else if (id && needs("other") && unit.value && !other.value) fill(other, id);
    else if (id && needs("unit") && !(needs("place") && unit.value && !place.value)) {
      fill(unit, id);
      place.value = other.value = "";
    } else if (needs("ends") && place.value && !far.value) fill(far, where);
    else if (needs("place")) {
      fill(place, where);
      far.value = "";
    } else if (needs("ground")) fill(ground, groundAt(cell, point));
  });

  kind.addEventListener("input", showFields);
  showFields();
})();
