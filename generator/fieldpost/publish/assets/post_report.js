// What a sealed report shows from the reader's personal file, which nobody else can open.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const element = (...parts) => fieldpost.element(...parts);
  const kicker = (words) => element("p", { className: "fp-kicker" }, words);
  const fold = (title, ...inside) => element("details", { className: "fp-more" }, element("summary", {}, title), ...inside);
  const quoted = (heading, text) => element("section", { className: "fp-message" }, kicker(heading), element("p", { className: "fp-post__words" }, text));

  // The HTML is the build's, which allows none of a writer's own.
  function message({ turn, sender, title, html }) {
    const heading = kicker(`Turn ${turn} · ${sender ? `From ${sender}, to` : "To"} you alone`);
    return element("section", { className: "fp-message" }, heading, ...(title ? [element("h3", {}, title)] : []), fieldpost.parse(html));
  }

  // The page takes the key out of the address bar, and a browser may forget it after a week.
  function keepLink({ me, link }) {
    const { button, copied, mailto } = fieldpost.postParts;
    const status = element("p", { className: "fp-aside", role: "status" });
    const say = (words) => (status.textContent = words);
    const inAddress = (words) => (history.replaceState(null, "", link), say(words));
    const ways = [
      button("Bookmark", () => inAddress("The address bar now holds your whole link. Bookmark this page, or add it to your home screen.")),
      button("Copy link", async () => ((await copied(link)) ? say("Copied. Keep it in your notes, or paste it into another browser.") : inAddress("Copy it from the address bar."))),
      button("Mail it to yourself", () => element("a", { href: mailto("", `My link: ${me.campaign}`, link) }).click()),
    ];
    const why = "A browser may forget your key after a week, and an ordinary bookmark does not hold it. Whoever has this link reads and sends as you.";
    return fold(`${me.part ? `${me.name}: keep` : "Keep"} your link`, element("p", { className: "fp-aside" }, why), element("p", { className: "fp-actions" }, ...ways), status);
  }

  function writing(kind, title, help, most, value = "") {
    const field = element("textarea", { rows: 3, maxLength: most, value, ariaLabel: title, oninput: () => post.changed() });
    const box = element("div");
    const ready = () => Boolean(field.value.trim() || value) || (field.focus(), false);
    const onSent = () => kind === "note" && (field.value = "");
    const post = new fieldpost.Post(box, { kind, text: () => field.value, ready, onSent, label: `Send ${kind}`, plain: false });
    const whole = fold(title, element("p", { className: "fp-aside" }, help), field, box);
    whole.classList.add("fp-post");
    return whole;
  }

  function filedByCommanders({ orders, missing }) {
    const filed = orders.map(({ name, received, lines, meanings }) => {
      const items = lines.map((line, n) => element("li", {}, element("code", {}, line), ` ${meanings[n]}`));
      return fold(`${name}: filed at ${fieldpost.clock(received)}`, element("ul", { className: "fp-notes" }, ...items));
    });
    const absent = missing.map((name) => element("p", { className: "fp-aside" }, `${name}: nothing filed yet`));
    return filed.length + absent.length ? [element("h2", { id: "filed" }, "What your commanders have filed"), ...filed, ...absent] : [];
  }

  // What became of all that was sent for a turn that has since closed.
  function leftOver(outbox) {
    const { verdict } = fieldpost.postParts;
    const { receipts } = outbox.post;
    const told = receipts.filter(({ played, closed, turn }) => (played || closed) && turn >= outbox.me.turn - 1);
    const unanswered = outbox.sent.filter((letter) => !outbox.isOpen(letter) && !outbox.receiptOf(letter));
    const setAside = new Map(receipts.filter((receipt) => receipt.setAside).map((receipt) => [receipt.turn, receipt]));
    const again = ({ turn }) => `Set aside by the umpire’s rollback. Send them again${turn > outbox.me.turn ? " when that turn is open" : ""}.`;
    return [
      ...[...setAside.values()].map((receipt) => [receipt, ["refused", again(receipt)]]),
      ...told.map((receipt) => [receipt, verdict(receipt)]),
      ...unanswered.map((letter) => [letter, ["refused", "Not filed. The turn closed before it was collected."]]),
    ].map(([{ kind, turn }, [state, ...words]]) => {
      const line = element("div", { className: "fp-post__receipt" }, element("p", {}, element("b", {}, `Your ${kind} for turn ${turn}: `), words.join(" ")));
      line.dataset.state = state;
      return line;
    });
  }

  function toConfirm({ held }) {
    const sides = new Set(held.reports.filter(({ claim, answered, changed }) => claim && (changed || !answered)).map(({ side }) => side));
    return [...sides].map((side) => element("p", { className: "fp-notice" }, `${side} has reported a battle’s result. `, element("a", { href: "#form" }, "Confirm it, or dispute it.")));
  }

  function news(outbox) {
    const { me, held, post } = outbox;
    const { intent } = held;
    return [
      ...toConfirm(outbox),
      ...leftOver(outbox),
      ...(intent && !me.overall ? [quoted(`The intent of ${intent.name}, for turn ${intent.turn}`, intent.text)] : []),
      ...(me.overall ? filedByCommanders(held) : []),
      ...post.notes.map(({ heading, received, text }) => quoted(`${heading} · ${fieldpost.clock(received)}`, text)),
    ];
  }

  document.addEventListener("fieldpost:shown", ({ target }) => {
    const { outbox } = fieldpost;
    const lead = target.matches("[data-door=room]") && target.querySelector(".fp-page[data-turn] .fp-lead");
    if (!outbox || !lead) return;
    const { me } = outbox;
    const turn = Number(lead.closest(".fp-page").dataset.turn);
    const latest = !target.querySelector("[rel=next]");
    lead.append(...me.messages.filter((each) => each.turn === turn || (latest && each.turn > turn)).map(message));
    if (!latest) return;
    const changing = element("div");
    let shown;
    const redraw = () => {
      if (!changing.isConnected) return document.removeEventListener("fieldpost:post", redraw);
      const fresh = element("div", {}, ...news(fieldpost.outbox ?? outbox));
      if (fresh.innerHTML === shown) return;
      shown = fresh.innerHTML;
      changing.replaceChildren(fresh);
    };
    lead.append(changing);
    redraw();
    document.addEventListener("fieldpost:post", redraw);
    if (me.overall && me.open) {
      const help = "Your commanders read it on their pages. It stands until you send another.";
      lead.append(writing("intent", "Your intent", help, 4000, outbox.lastSent({ kind: "intent" })?.text ?? outbox.held.intent?.text));
    }
    if (me.sends && me.open) lead.append(writing("note", "A note to the umpire", "Only the umpire reads it. It is no order.", 2000));
    lead.append(keepLink(outbox));
  });
})();
