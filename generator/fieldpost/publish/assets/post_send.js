// The Send button, the ways for an envelope to leave the page, and its receipt.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const LONGEST_LINK = 1900; // some mail programs cut a longer one short
  const element = (...parts) => fieldpost.element(...parts);
  const button = (label, onclick, main) => element("button", { type: "button", className: `fp-button${main ? " fp-button--main" : ""}`, onclick }, label);
  const sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}${/[.?!]$/.test(words) ? "" : "."}`;

  function mailto(to, subject, body) {
    const encoded = (text) => encodeURIComponent(text.replaceAll("\n", "\r\n"));
    return `mailto:${encoded(to).replaceAll("%40", "@")}?subject=${encoded(subject)}&body=${encoded(body)}`;
  }

  function save(text, name) {
    element("a", { href: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`, download: `${name}.txt` }).click();
  }

  const copied = (text) => Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(() => true, () => false);

  // What a receipt says, as a state for the style sheet and some sentences.
  function verdict({ state, kind, received, late, problems }) {
    const at = fieldpost.clock(received);
    if (state === "filed") return ["filed", `Filed at ${at}${late ? ", after the deadline" : ""}.`];
    if (state === "reported") return ["sent", `Reported at ${at}. It counts once the other side confirms it.`];
    if (state === "disputed") return ["refused", `${kind === "dispute" ? "Disputed" : "Reported"} at ${at}. The reports do not agree, so the umpire decides.`];
    if (state === "settled") return ["filed", "The umpire has given this battle’s result."];
    if (state === "superseded") return ["sent", "Something newer is on file. To put this in its place, send it again."];
    return ["refused", "Not filed.", ...problems.map(sentence)];
  }

  function progress({ received, trouble, written }) {
    if (received) return ["filed", `Received at ${fieldpost.clock(received)}. It is safe with the umpire, and is being checked.`];
    if (trouble === "link") return ["refused", "Not filed. This link has been replaced, and no longer sends. Ask the umpire."];
    if (trouble) return ["refused", "Not sent yet: the umpire’s computer does not answer. This page keeps trying."];
    return ["sent", fieldpost.room ? "Sending…" : `Sent at ${fieldpost.clock(written)}, not yet collected.`];
  }

  fieldpost.postParts = { button, copied, mailto, sentence, verdict };

  // `box` is an empty element. `text()` is what would be sent, and `ready()` whether it may go.
  fieldpost.Post = class {
    constructor(box, { kind, question, text, ready = () => true, label, plain = true, onSent, claim, pressed }) {
      Object.assign(this, { box, kind, question, text, ready, label, onSent, claim, pressed, to: box.dataset.to ?? "", canSend: true });
      this.send = button("", () => this.ready() && this.post(this.about, this.text()), true);
      this.other = element("div", { className: "fp-post__other" });
      this.receipt = element("div", { className: "fp-post__receipt", role: "status" });
      this.hint = element("p", { className: "fp-aside", role: "status" });
      this.ways = element("div", { className: "fp-post__ways" });
      this.plain = plain ? this.plainButtons() : [];
      this.plainRow = element("p", { className: "fp-actions" }, element("span", { className: "fp-post__label" }, "Plain text:"), ...this.plain);
      this.plainRow.hidden = !plain;
      box.classList.add("fp-post");
      box.replaceChildren(this.other, element("p", { className: "fp-actions" }, this.send), this.receipt, this.hint, this.ways, this.plainRow);
      const redraw = () => (box.isConnected ? this.draw() : document.removeEventListener("fieldpost:post", redraw));
      document.addEventListener("fieldpost:post", redraw);
      queueMicrotask(() => this.draw());
    }

    changed(canSend = true) {
      this.canSend = canSend;
      this.hint.textContent = "";
      this.draw();
    }

    // The first line of a form names its commander.
    get about() {
      const part = this.kind === "orders" ? (this.text().match(/^.*, side \w+, part ([^\s,]+)/)?.[1] ?? null) : undefined;
      const saw = this.kind === "answer" ? Object.fromEntries(this.reports.filter(({ claim }) => claim).map(({ from, mark }) => [from, mark])) : undefined;
      return { kind: this.kind, part, question: this.question, saw, pressed: this.pressed?.() };
    }

    // What the other sides have said of this battle.
    get reports() {
      return fieldpost.outbox?.held.reports.filter(({ question }) => question === this.question) ?? [];
    }

    get maySend() {
      const me = fieldpost.outbox?.me;
      return Boolean(me?.sends && (this.kind !== "orders" || me.files.includes(this.about.part)));
    }

    async post(about, text) {
      const { outbox } = fieldpost;
      if (this.busy) return;
      this.busy = true;
      try {
        const last = about.kind === "note" ? null : outbox.lastSent(about);
        const again = last?.text === text && last.kind === about.kind && !outbox.receiptOf(last);
        const letter = again ? last : await outbox.write(about, text);
        this.onSent?.();
        this.draw();
        if (fieldpost.room) outbox.handIn(letter);
        else await this.handOver(letter);
      } catch (failure) {
        this.hint.textContent = failure instanceof RangeError ? "This is too long to send. Shorten it." : "This browser could not seal it. Try another, or send plain text.";
      } finally {
        this.busy = false;
      }
    }

    async handOver({ word }) {
      const { mailbox } = fieldpost.outbox.me;
      const link = this.ways.querySelector("a");
      if (mailbox && link.href.includes(word)) {
        this.hint.textContent = "Now press Send in your mail program. If none opened, copy the envelope into a mail.";
        return link.click();
      }
      const where = mailbox ? `a mail to ${mailbox}` : "any message to the umpire";
      this.hint.textContent = `${(await copied(word)) ? "The envelope is copied. Paste it" : "Copy the envelope, and paste it"} into ${where}. Nobody else can read it.`;
    }

    draw() {
      const { outbox } = fieldpost;
      const { maySend, about } = this;
      this.send.parentNode.hidden = this.plainRow.firstChild.hidden = !maySend;
      this.plain[0]?.classList.toggle("fp-button--main", !maySend);
      for (const each of [this.send, ...this.plain]) each.ariaDisabled = this.canSend ? null : "true";
      if (this.mail) this.mail.href = mailto(this.to, this.subject, this.text());
      if (this.mail) this.mail.hidden = Boolean(maySend && outbox.me.mailbox);
      if (!maySend) {
        this.show(outbox && this.kind === "orders" && outbox.me.sends ? ["sent", "A commander sends his orders with his own link. From this one, they go as plain text."] : []);
        return this.drawWays(null);
      }
      const letter = outbox.lastSent(about);
      const receipt = letter ? outbox.receiptOf(letter) : outbox.receiptsFor(about).findLast(({ state }) => state !== "superseded");
      const edited = letter?.kind === this.kind && this.kind !== "note" && letter.text !== this.text();
      const said = receipt ? verdict(receipt) : letter ? progress(letter) : [];
      const stands = this.kind === "orders" && outbox.held.orders.find(({ part }) => part === about.part);
      if (stands && !said.length) said.push(...verdict({ ...stands, state: "filed" }));
      else if (stands && receipt?.state === "refused") said.push(`Your orders filed at ${fieldpost.clock(stands.received)} stand.`);
      if (stands && !letter) said.push("The orders on file may differ from those above. Sending replaces them.");
      if (edited) {
        said[0] = "sent";
        said.push("You have made changes since. They count only once you send them.");
      }
      const { reports } = this;
      const isChanged = reports.some(({ changed }) => changed);
      if (isChanged && receipt) said.splice(0, Infinity, "sent", "You answered without seeing the other side’s latest report. Confirm it, or dispute it.");
      const chosen = outbox.held.answers[this.question];
      if (chosen) said.push(...(said.length ? [] : ["filed"]), `On file for your side: ${chosen.join("; ").replaceAll("_", " ")}.`, "Sending alters only the combats that you choose for here.");
      this.show(said);
      const waits = letter && !receipt && !letter.received;
      const own = reports.length ? this.claim() : "";
      const differs = own && reports.some(({ claim }) => claim && claim !== own);
      const confirms = isChanged || (reports.length && !outbox.standing(about));
      const first = this.label ?? (this.kind === "orders" ? "Send orders" : differs ? "Send, and dispute theirs" : confirms ? "Confirm" : "Send");
      this.send.textContent = waits && !edited && !fieldpost.room && this.kind !== "note" ? "Send again" : first;
      this.drawWays(waits && !edited && (!fieldpost.room || letter.trouble === "network") ? letter : null);
      this.drawReports(reports);
    }

    // A screen reader speaks whatever is put into a status, so the same words are left alone.
    show([state, first, ...more]) {
      const said = JSON.stringify([state, first, more]);
      if (said === this.said) return;
      this.said = said;
      this.receipt.dataset.state = state ?? "";
      this.receipt.replaceChildren(...(first ? [element("p", {}, element("b", {}, first)), ...more.map((words) => element("p", {}, words))] : []));
    }

    drawWays(letter) {
      if (letter?.id === this.waysFor) return;
      this.waysFor = letter?.id;
      if (!letter) return this.ways.replaceChildren();
      const { word } = letter;
      const { mailbox, campaign, turn } = fieldpost.outbox.me;
      const shown = element("textarea", { readOnly: true, rows: 1, wrap: "off", value: word, ariaLabel: "The sealed envelope", onfocus: () => shown.select() });
      const copy = async () => {
        const done = await copied(word);
        if (!done) shown.focus();
        this.hint.textContent = done ? "Copied." : "It is selected: copy it from the menu.";
      };
      const ways = [button("Copy envelope", copy), button("Save envelope", () => save(word, `${campaign}-${turn}-${letter.id.slice(0, 6)}`))];
      if (navigator.share) ways.unshift(button("Share", () => navigator.share({ text: word }).catch(() => {})));
      if (mailbox || this.to) {
        const whole = mailto(mailbox ?? this.to, `Fieldpost: ${campaign}`, word);
        const href = whole.length > LONGEST_LINK ? whole.replace(word, "") : whole;
        ways.unshift(element("a", { className: "fp-button", href }, "Open mail"));
      }
      this.ways.replaceChildren(shown, element("p", { className: "fp-actions" }, ...ways));
    }

    drawReports(reports) {
      const said = JSON.stringify(reports);
      if (said === this.reported) return;
      this.reported = said;
      const isResult = this.kind === "answer" && this.text().startsWith("turn:");
      const shared = element("p", {}, "The other side will be shown who holds the field and your total losses, to confirm or dispute.");
      if (!reports.length) return this.other.replaceChildren(...(isResult ? [shared] : []));
      const words = reports.map(({ side, claim, cost }) => element("p", {}, element("b", {}, claim ? `${side} reports: ${claim}. ` : `${side} disputes your report.`), cost));
      if (!reports.some(({ claim }) => claim)) return this.other.replaceChildren(...words);
      const why = element("textarea", { rows: 2, maxLength: 2000, ariaLabel: "What is wrong with it, for the umpire", placeholder: "What is wrong with it?" });
      const dispute = button("Dispute", () => this.post({ kind: "dispute", question: this.question }, why.value));
      this.other.replaceChildren(
        ...words,
        element("p", { className: "fp-aside" }, "To confirm it, give the same result here, with your own losses."),
        element("details", { className: "fp-more" }, element("summary", {}, "It is wrong"), why, element("p", { className: "fp-actions" }, dispute)),
      );
    }

    get subject() {
      return this.text().match(/^#\s*(.*)/)?.[1] ?? this.question ?? "orders";
    }

    plainButtons() {
      const say = (words) => (this.hint.textContent = words);
      const copy = button("Copy", async () => {
        if (!this.ready()) return;
        if (await copied(this.text())) return say(`Copied. Paste it into a message to the umpire${this.to && ` at ${this.to}`}.`);
        const shown = element("textarea", { readOnly: true, rows: 4, value: this.text(), ariaLabel: "The text to copy" });
        this.hint.replaceChildren(shown, "It is selected: copy it from the menu.");
        shown.select();
      });
      const download = button("Download", () => {
        if (!this.ready()) return;
        save(this.text(), (this.subject.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["orders"]).join("-"));
        say("Saved. Send the file to the umpire.");
      });
      const onclick = (event) => {
        if (!this.ready()) return event.preventDefault();
        const cut = this.mail.href.length > LONGEST_LINK ? ` See that the message ends with “${this.text().trim().split("\n").at(-1)}”: some programs cut a long one short.` : "";
        say(`Your mail program should open. If it does not, use Copy.${cut}`);
      };
      this.mail = element("a", { className: "fp-button", href: "mailto:", onclick }, "E-mail");
      return [copy, download, this.mail];
    }
  };
})();
