// Elements, and the labelled fields of the editor's forms.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function shape(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const part = (name) => document.querySelector(`[data-editor="${name}"]`);
export const labelled = (words, field) => element("label", {}, words, field);
export const button = (text, ariaLabel, onclick) => element("button", { type: "button", className: "fp-button", ariaLabel, onclick }, text);

// A field's `name` is what it is known by when its form is drawn again.
export function input(name, value, use, properties = {}) {
  return element("input", { name, autocomplete: "off", ...properties, value: value ?? "", onchange: ({ target }) => use(target.value.trim()) });
}

export function figure(name, value, use, properties = {}) {
  return input(name, value, use, { type: "number", min: 0, step: "any", ...properties });
}

export function tick(name, words, checked, use) {
  const box = element("input", { type: "checkbox", name, checked, onchange: () => use(box.checked) });
  return element("label", { className: "fe-tick" }, box, words);
}

// Each option is a value, or a value and its words.
export function menu(name, options, value, use, properties = {}) {
  const made = element("select", { name, ...properties, onchange: () => use(made.value) });
  for (const option of options) made.add(new Option(...(Array.isArray(option) ? [option[1], option[0]] : [option, option])));
  made.value = value ?? "";
  return made;
}

export function table(headings, rows) {
  const heads = headings.map((words) => (words ? element("th", { scope: "col" }, words) : element("td")));
  const body = rows.map((cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell))));
  return element("table", { className: "fe-table" }, element("thead", {}, element("tr", {}, ...heads)), element("tbody", {}, ...body));
}

// Draws a form again if what it shows has changed, and leaves the GM in the field that he was in.
export function refill(name, shown, make) {
  const [form, now] = [part(name), JSON.stringify(shown)];
  if (form.shown === now) return;
  form.shown = now;
  const active = form.contains(document.activeElement) ? document.activeElement : null;
  if (active) active.onchange = null;
  form.replaceChildren(...make());
  const again = active?.name && form.querySelector(`[name="${CSS.escape(active.name)}"]`);
  if (!again) return;
  again.focus({ preventScroll: true });
  if (again.value === active.value && active.selectionStart != null) again.setSelectionRange(active.selectionStart, active.selectionEnd);
}
