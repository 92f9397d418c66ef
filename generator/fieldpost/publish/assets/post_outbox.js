// Who is reading, what he has sent from this browser, and what the umpire has said of it.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const DEVICE = "fieldpost:device";
  const STANDS = ["filed", "reported", "disputed"];

  // Where storage is switched off, things last as long as the page.
  const unstored = new Map();
  function recall(store, slot) {
    if (unstored.has(slot)) return unstored.get(slot);
    try {
      return JSON.parse(window[store].getItem(slot));
    } catch {
      return null;
    }
  }
  function keep(store, slot, value) {
    try {
      window[store].setItem(slot, JSON.stringify(value));
    } catch {
      unstored.set(slot, value);
    }
  }

  // Numbering its envelopes puts one browser's in order, whatever its clock says.
  function nextNumber() {
    const { device = crypto.randomUUID().slice(-12), number = 0 } = recall("localStorage", DEVICE) ?? {};
    keep("localStorage", DEVICE, { device, number: number + 1 });
    return { device, number };
  }

  const topic = ({ kind, part, question }) => [kind === "dispute" ? "answer" : kind, part || "", question || ""].join("|");

  // `me` is the personal file that umpire/publishing/personal.py writes.
  fieldpost.Outbox = class {
    constructor(me, keys, link, drafts) {
      Object.assign(this, { me, keys, link, post: me.post });
      // From disk every folder shares one lasting store. "Forget key" finds this by `drafts`.
      this.store = location.protocol === "file:" ? "sessionStorage" : "localStorage";
      this.slot = `fieldpost-outbox/${drafts}${keys.fileName}`;
      this.sent = this.sent.filter((letter) => this.isOpen(letter) || !(this.isDone(letter) || letter.turn < me.turn - 2));
    }

    get sent() {
      return recall(this.store, this.slot) ?? [];
    }

    set sent(letters) {
      if (letters.length || this.sent.length) keep(this.store, this.slot, letters);
    }

    isOpen({ turn, run }) {
      return turn === this.me.turn && run === this.me.run;
    }

    isDone(letter) {
      return [...STANDS, "superseded"].includes(this.receiptOf(letter)?.state);
    }

    receiptOf({ id }) {
      return this.post.receipts.find((receipt) => receipt.id === id);
    }

    // What the umpire holds for this page's turn. A room's server may already be a turn ahead.
    get held() {
      return this.isOpen(this.post) ? this.post : this.me.post;
    }

    lastSent(about) {
      return this.sent.findLast((letter) => this.isOpen(letter) && topic(letter) === topic(about));
    }

    receiptsFor(about) {
      return this.post.receipts.filter((receipt) => this.isOpen(receipt) && topic(receipt) === topic(about));
    }

    standing(about) {
      return this.receiptsFor(about).findLast((receipt) => STANDS.includes(receipt.state));
    }

    async write(about, text) {
      const { campaign, turn, run, id: sender } = this.me;
      const written = new Date(Date.now() + (fieldpost.room?.clockError ?? 0)).toISOString();
      const envelope = { campaign, turn, run, sender, written, ...about, text, ...nextNumber(), replaces: this.standing(about)?.id };
      const letter = { ...about, turn, run, text, written, ...(await fieldpost.sealEnvelope(envelope, this.keys.envelope)) };
      const replaced = about.kind === "note" ? null : this.lastSent(about);
      this.sent = [...this.sent.filter(({ id }) => id !== replaced?.id), letter];
      return letter;
    }

    amend(letter, news) {
      this.sent = this.sent.map((each) => (each.id === letter.id ? { ...each, ...news } : each));
      this.tell();
    }

    update(post) {
      this.post = post;
      this.tell();
    }

    tell() {
      document.dispatchEvent(new Event("fieldpost:post"));
    }

    // To a room's server. It answers once the envelope is safe on its disk.
    async handIn(letter) {
      this.amend(letter, { trouble: null });
      try {
        const answer = await fetch(location.pathname, { method: "POST", body: letter.word, signal: AbortSignal.timeout(10_000) });
        this.amend(letter, answer.ok ? await answer.json() : { trouble: answer.status === 403 ? "link" : "network" });
      } catch {
        this.amend(letter, { trouble: "network" });
      }
    }

    handInAgain() {
      for (const letter of this.sent) {
        if (letter.trouble === "network" && !this.receiptOf(letter)) this.handIn(letter);
      }
    }
  };

  addEventListener("storage", ({ key }) => key === fieldpost.outbox?.slot && fieldpost.outbox.tell());

  fieldpost.clock = (moment) => {
    const time = new Date(moment);
    const today = time.toDateString() === new Date().toDateString();
    const day = today ? "" : ` on ${time.toLocaleDateString(undefined, { weekday: "short", day: "numeric", month: "short" })}`;
    return time.toLocaleTimeString(undefined, { hour: "2-digit", minute: "2-digit" }) + day;
  };

  // For the composer. A side's link may still write any commander's part, as plain text,
  // and the umpire's any result.
  fieldpost.readerOf = () => {
    const { outbox } = fieldpost;
    if (!outbox || outbox.me.id === "umpire") return { part: null, parts: null, sends: true, offers: [] };
    const { me, held } = outbox;
    const parts = me.part ? me.files.map((part) => part ?? "") : null;
    const filed = held.orders.filter(({ part, lines }) => lines.length && me.files.includes(part));
    const offers = filed.map(({ part, received, lines }) => ({ kind: "filed", part: part ?? "", label: `Filed at ${fieldpost.clock(received)}`, lines }));
    if (held.offered.length) offers.push({ kind: "predecessor", part: parts?.[0], label: "Your predecessor’s orders", lines: held.offered });
    return { part: parts?.[0] ?? null, parts, sends: me.sends, offers };
  };
})();
