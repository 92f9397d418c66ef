// Shows a rule where it is cited, and leads a player from the rules back to his own pages.
(() => {
  "use strict";
  const CARD =
    `<dialog class="fp-cited" aria-labelledby="fp-cited"><form method="dialog">` +
    `<p class="fp-kicker"></p><h2 id="fp-cited"></h2><div></div><p class="fp-actions">` +
    `<button class="fp-button fp-button--main" autofocus>Close</button>` +
    `<a class="fp-button" target="_blank">Open the rule book</a></p></form></dialog>`;
  const books = new Map();

  async function ruleAt(address) {
    const file = new URL("rules.js", address).href;
    if (!books.has(file)) books.set(file, fieldpost.parse(await fieldpost.collect(file)));
    return books.get(file).getElementById(decodeURIComponent(address.hash.slice(1)));
  }

  function show(rule, address, within) {
    const card = fieldpost.parse(CARD).firstChild;
    card.querySelector(".fp-kicker").textContent = rule.parentNode.dataset.chapter;
    card.querySelector("h2").append(`${rule.id} `, rule.querySelector(".fp-tag").cloneNode(true));
    card.querySelector("div").append(rule.querySelector("p").cloneNode(true));
    card.querySelector("a").href = address;
    card.addEventListener("click", ({ target }) => target === card && card.close());
    card.addEventListener("close", () => (card.remove(), history.state?.showsRule && history.back()));
    within.append(card);
    card.showModal();
    history.pushState({ ...history.state, showsRule: true }, ""); // so that Back only closes it
  }

  addEventListener("popstate", () => document.querySelector(".fp-cited")?.close());

  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a.fp-cite");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || !window.HTMLDialogElement) return;
    event.preventDefault();
    const address = new URL(link.href);
    const rule = await ruleAt(address).catch(() => null);
    if (!rule) location.href = address;
    else if (!document.querySelector(".fp-cited")) show(rule, address, link.closest(".md-typeset") ?? document.body);
  });

  const reader = new URLSearchParams(location.search).get("for");
  if (document.querySelector(".fp-book")?.dataset.audiences.split(" ").includes(reader)) {
    const [, latest, archive] = document.querySelectorAll(".fp-tabs a");
    latest.href = `${reader}/index.html`;
    Object.assign(archive, { href: `${reader}/index.html#history`, textContent: "History" });
  }
})();
