// The form that answers a waiting turn. It knows no rules: see core/answer_forms.py.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const answers = new WeakMap();
  const PRESSED = "pressed:";
  const figure = (number) => number.toLocaleString("en");
  const all = (node, selector) => [...node.querySelectorAll(selector)];

  // What is typed in a field of losses, as a number. NaN if it is neither a number nor a percentage.
  function lost({ value, dataset }) {
    const typed = value.trim();
    const share = typed.match(/^(\d+(?:[.,]\d+)?)\s*%$/)?.[1];
    if (share) return Math.round((dataset.has * share.replace(",", ".")) / 100);
    return /^(\d*|\d{1,3}([,\s]\d{3})+)$/.test(typed) ? Number(typed.replace(/\D/g, "")) : NaN;
  }
  const fits = (input) => lost(input) <= Number(input.dataset.has);

  // For each kind of field: the lines that it writes, how it starts from a side's half, what is wrong with it, and what it shows as it changes.
  const KINDS = {
    Buttons: {
      lines: (field) => all(field, ":checked").map(({ value }) => value),
      faults: (field) => (field.querySelector(":checked") ? [] : [`Choose one: ${field.querySelector("legend").textContent}`]),
      start(field, half) {
        for (const input of all(field, "input")) {
          const [key, word] = input.value.replaceAll('"', "").split(": ");
          input.defaultChecked = word !== undefined && half[key] === word;
        }
      },
      show: (field) => (field.querySelector("[data-answer=hint]").textContent = field.querySelector(":checked")?.dataset.hint ?? ""),
    },
    Losses: {
      lines(field) {
        const lines = all(field, "[data-unit-id]").flatMap((unit) => {
          const hit = all(unit, "input").filter((input) => lost(input) > 0);
          const loss = `{${hit.map((input) => `${input.dataset.key}: ${lost(input)}`).join(", ")}}`;
          return hit.length ? [`  ${JSON.stringify(unit.dataset.unitId)}: ${loss}`] : [];
        });
        return lines.length ? [`${field.dataset.key}:`, ...lines] : [];
      },
      start(field, half) {
        for (const unit of all(field, "[data-unit-id]")) {
          const loss = half[field.dataset.key]?.[unit.dataset.unitId] ?? {};
          for (const [n, input] of all(unit, "input").entries()) input.defaultValue = (typeof loss === "object" ? loss[input.dataset.key] : !n && loss) || "";
        }
      },
      faults: (field) =>
        all(field, "[data-has]").filter((input) => !fits(input)).map((input) => {
          const most = figure(Number(input.dataset.has));
          return `${input.ariaLabel} must be a whole number up to ${most}, or a percentage up to 100%`;
        }),
      show(field) {
        for (const input of all(field, "[data-has]")) {
          const { has, key } = input.dataset;
          const isShare = input.value.includes("%");
          input.ariaInvalid = !fits(input);
          input.nextElementSibling.ariaPressed = isShare;
          input.parentNode.lastChild.textContent = `${isShare && fits(input) ? `${figure(lost(input))} ` : ""}of ${figure(Number(has))} ${key}`;
        }
        for (const side of all(field, ".fa-side")) {
          const inputs = all(side, "[data-has]");
          const totals = [...new Set(inputs.map(({ dataset }) => dataset.key))].map((key) => {
            const alike = inputs.filter(({ dataset }) => dataset.key === key);
            const gone = alike.filter(fits).reduce((sum, input) => sum + lost(input), 0);
            const had = alike.reduce((sum, { dataset }) => sum + Number(dataset.has), 0);
            return `${figure(gone)} of ${figure(had)} ${key} (${Math.round((100 * gone) / (had || 1))}%)`;
          });
          side.querySelector("[data-answer=total]").textContent = totals.join(", ");
        }
      },
    },
    Ticks: {
      lines(field) {
        const ticked = all(field, ":checked").map(({ value }) => JSON.stringify(value));
        return ticked.length ? [`${field.dataset.key}: [${ticked.join(", ")}]`] : [];
      },
      start: (field, half) => all(field, "input").forEach((input) => (input.defaultChecked = (half[field.dataset.key] ?? []).includes(input.value))),
    },
    Typed: {
      lines(field) {
        const { value, defaultValue } = field.querySelector("textarea");
        const words = value === defaultValue ? value : value.replace(/[\s\p{Cc}]+/gu, " ").trim();
        return words ? [`${field.dataset.key}: ${JSON.stringify(words)}`] : [];
      },
      start: (field, half) => (field.querySelector("textarea").defaultValue = half[field.dataset.key] ?? ""),
    },
  };

  // An answer's envelope also says which of his own side's reports the form started from.
  const postFor = (answer, ...parts) =>
    new (class extends fieldpost.Post {
      get about() {
        const { saw, ...about } = super.about;
        return { ...about, saw: answer.half ? { ...saw, [fieldpost.outbox?.me.id.split("/")[0]]: answer.half.mark } : saw };
      }

      // The same text with another button pressed is another letter.
      post(about, text) {
        const { outbox } = fieldpost;
        if (!this.busy && answer.hasPressedSince(answer.letter)) outbox.amend(answer.letter, { text: "" });
        return super.post(about, text);
      }
    })(...parts);

  class Answer {
    insisted = false; // a choice that is still to be made is no fault until he tries to send
    pressed = new Map(); // each choice that has no receipt, with the letter that he had last sent when he made it
    sent = null; // the letter that holds this very draft
    half = null; // his side's word on a battle, which the form starts from
    restated = null; // the half that his sent letter was last brought into line with

    constructor(section) {
      this.section = section;
      this.inputs = all(section, ".fa-field :is(input, textarea)");
      const box = section.querySelector("[data-post]");
      this.isShared = Boolean(box) && section.dataset.heading.startsWith("#");
      this.store = new fieldpost.Store(section.dataset.draft, this);
      // One side's half of a result must meet the other's, which only an envelope does.
      const plain = !/^side:/m.test(section.dataset.heading);
      const asked = { text: () => this.text, ready: () => this.ready(), claim: () => this.claim, onSent: () => this.noteSent() };
      const pressed = this.isShared ? () => [...this.pressed.keys()] : undefined;
      this.post = box && postFor(this, box, { kind: "answer", question: section.dataset.question, plain, pressed, ...asked });
      this.news = fieldpost.element("div", { role: "status" });
      section.querySelector(".fa-field").before(this.news);
      this.startFromHalf();
      this.store.recall();
      this.follow();
      const follow = () => (section.isConnected ? this.follow() : document.removeEventListener("fieldpost:post", follow));
      document.addEventListener("fieldpost:post", follow);
      section.addEventListener("click", ({ target }) => this.isShared && target.matches("[type=radio]") && this.press(target));
      section.addEventListener("input", ({ target }) => this.inputs.includes(target) && this.changed(target));
      section.addEventListener("click", ({ target }) => target.matches("[data-answer=percent]") && this.togglePercent(target.previousElementSibling));
      // Material takes a bare letter for a short cut, such as N for the next page.
      section.addEventListener("keydown", (event) => event.key.length === 1 && event.stopPropagation());
      section.closest("form")?.addEventListener("submit", (event) => this.ready() || event.preventDefault());
      fieldpost.Store.watch(section, () => this.store.catchUp() && this.show());
      this.show();
    }

    get letter() {
      return this.post && fieldpost.outbox?.lastSent({ kind: "answer", question: this.section.dataset.question });
    }

    hasPressedSince(letter) {
      return Boolean(letter) && [...this.pressed.values()].includes(letter.id);
    }

    press(input) {
      this.pressed.set(input.value.split(":")[0], this.letter?.id ?? "");
      this.changed(input);
    }

    noteSent() {
      if (this.isShared || this.letter?.kind !== "answer") return;
      this.sent = this.letter.id;
      this.store.keep();
    }

    // Says whether his side's half is new. What he has changed himself stays.
    startFromHalf() {
      const half = this.post && fieldpost.outbox?.held.halves?.[this.section.dataset.question];
      if (!half?.data || half.mark === this.half?.mark) return false;
      const { memory } = this;
      this.half = half;
      for (const field of all(this.section, ".fa-field")) KINDS[field.dataset.kind].start(field, half.data);
      this.recall(memory);
      return true;
    }

    // Take in the umpire's news. What has a receipt is no longer a draft, or it would undo a colleague's later word.
    follow() {
      const { outbox } = fieldpost;
      if (!this.post || !outbox) return;
      const isNew = this.store.catchUp() | this.startFromHalf();
      const { letter } = this;
      const state = letter && outbox.receiptOf(letter)?.state;
      const filed = state === "filed" ? (letter.pressed ?? []).filter((key) => this.pressed.has(key) && this.pressed.get(key) !== letter.id) : [];
      for (const key of filed) this.pressed.delete(key);
      const isTaken = this.half && this.sent === letter?.id && ["filed", "reported", "disputed"].includes(state);
      if (isTaken) this.recall({ sent: this.sent });
      if (isTaken || filed.length) this.store.keep();
      // A colleague's figures are no changes of his own. Once only, since another tab may hold older news.
      const restates = isTaken && this.restated !== this.half;
      if (restates) this.restated = this.half;
      if (restates && letter.text !== this.text) outbox.amend(letter, { text: this.text });
      if (isNew || restates) this.show();
      else this.showNews();
    }

    showNews() {
      const { halves = {}, awaited = [] } = (this.post && fieldpost.outbox?.held) ?? {};
      const { question } = this.section.dataset;
      const { by = [], disputed = [], torn } = halves[question] ?? {};
      const altered = this.inputs.filter((input) => this.half && (input.defaultChecked ? !input.checked : input.dataset.has && input.defaultValue && input.value !== input.defaultValue));
      const was = altered.map((input) => (input.dataset.has ? `${input.ariaLabel} ${input.defaultValue}` : input.parentNode.textContent));
      const said = [
        awaited.includes(question) && "A colleague has answered. The turn waits for you too: send, even if you change nothing.",
        by.length && `This form starts from what your side has reported, through ${by.join(" and ")}.`,
        was.length && `You are changing what it has reported: ${was.join("; ")}.`,
        torn && "Your side’s reports differ, and the form holds the latest. Agree on one and send it, or the umpire decides.",
        ...disputed.map((name) => `${name} has disputed this battle. That stands until he sends a result, or the umpire decides.`),
      ].filter(Boolean);
      if (said.join("") !== this.news.textContent) this.news.replaceChildren(...said.map((words) => fieldpost.element("p", { className: "fc-help" }, words)));
    }

    // The fields that are asked: all of them, up to a button that is the whole answer.
    get fields() {
      const fields = all(this.section, ".fa-field");
      const last = fields.findIndex((field) => field.querySelector("[data-final]:checked"));
      return last < 0 ? fields : fields.slice(0, last + 1);
    }

    get text() {
      const lines = this.fields.flatMap((field) => KINDS[field.dataset.kind].lines(field));
      // A plain copy of a side's choices says whose they are.
      const part = this.isShared && fieldpost.outbox?.me.part;
      return `${[this.section.dataset.heading + (part ? `, part ${part}` : ""), ...lines].filter(Boolean).join("\n")}\n`;
    }

    // What both sides must say alike, in the words of collecting/halves.py.
    get claim() {
      const pressed = this.fields.flatMap((field) => all(field, "[type=radio]:checked").map((input) => [field.querySelector("legend"), input.parentNode]));
      return pressed.map(([legend, button]) => `${legend.textContent.replace(/\?+$/, "")}: ${button.textContent}`).join("; ");
    }

    // An input is remembered by what it is for, since a turn that is run again may ask otherwise.
    nameOf(input) {
      const { type, name, value, ariaLabel } = input;
      const unit = input.closest("[data-unit-id], .fa-side");
      return type === "radio" ? name : type === "checkbox" ? value : `${unit?.dataset.unitId ?? unit?.ariaLabel}/${input.dataset.key ?? ariaLabel}`;
    }

    get memory() {
      const isChanged = ({ type, checked, defaultChecked, value, defaultValue }) =>
        type === "radio" ? checked && !defaultChecked : type === "checkbox" ? checked !== defaultChecked : value !== defaultValue;
      const held = ({ type, checked, value }) => (type === "checkbox" && !checked ? "" : value);
      const changes = this.inputs.filter(isChanged).map((input) => [this.nameOf(input), held(input)]);
      const presses = [...this.pressed].map(([key, since]) => [PRESSED + key, since]);
      return Object.fromEntries([...changes, ...presses, ...(this.sent ? [["sent", this.sent]] : [])]);
    }

    recall(memory) {
      this.sent = memory.sent ?? null;
      this.pressed = new Map(Object.entries(memory).flatMap(([name, since]) => (name.startsWith(PRESSED) ? [[name.slice(PRESSED.length), since]] : [])));
      const kept = (input) => memory[this.nameOf(input)];
      for (const input of this.inputs) {
        if (["radio", "checkbox"].includes(input.type)) input.checked = input.defaultChecked && kept(input) !== "";
        else input.value = typeof kept(input) === "string" ? kept(input) : input.defaultValue;
      }
      for (const input of this.inputs) if (kept(input) === input.value && !input.disabled) input.checked = true;
    }

    // A phone's keypad for numbers has no per cent sign.
    togglePercent(input) {
      input.value = input.value.includes("%") ? input.value.replace(/\s*%/, "") : `${input.value.trim()}%`;
      if (input.value === "%") {
        input.focus();
        input.setSelectionRange(0, 0);
      }
      this.changed(input);
    }

    changed(input) {
      const share = input.value.replace("%", "").trim();
      for (const each of input.dataset.answer === "all" ? all(input.closest(".fa-side"), "[data-has]") : []) each.value = share && `${share}%`;
      this.sent = null;
      this.store.keep();
      this.show();
    }

    ready() {
      const isBehind = this.store.catchUp();
      this.insisted = true;
      return this.show(isBehind ? ["Another tab has changed this answer. Look it over, then send"] : []) && !isBehind;
    }

    show(remarks = []) {
      const { fields, section } = this;
      const faultsOf = (field) => KINDS[field.dataset.kind].faults?.(field) ?? [];
      for (const field of all(section, ".fa-field")) {
        field.hidden = !fields.includes(field);
        KINDS[field.dataset.kind].show?.(field);
      }
      const told = fields.filter((field) => this.insisted || field.dataset.kind !== "Buttons").flatMap(faultsOf);
      fieldpost.showProblems(section.querySelector("[data-answer=problems]"), [...told, ...remarks].map((message) => ({ message })));
      this.showNews();
      const isSound = !fields.flatMap(faultsOf).length;
      if (this.post) this.post.changed(isSound);
      else section.querySelector("[name=reply]").value = this.text;
      return isSound;
    }
  }

  fieldpost.answerOf = (section) => answers.get(section) ?? answers.set(section, new Answer(section)).get(section);

  fieldpost.whenShown(".fp-answer", (section) => {
    if (section.querySelector("[name=reply]") || fieldpost.readerOf(section).sends) fieldpost.answerOf(section);
    else section.querySelector(".fa-form").replaceChildren(fieldpost.element("p", { className: "fc-help" }, "This link only reads. Answers are sent with a commander's own link."));
  });
})();
