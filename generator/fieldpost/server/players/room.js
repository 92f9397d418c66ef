// A room's server adds this to the site's script. An open page then hears of receipts and builds.
(() => {
  "use strict";
  const fieldpost = window.fieldpost;
  const EVERY_MS = 750;
  const { room } = fieldpost;
  let known = {};

  // A public page moves on only if it shows the latest turn.
  async function turnPage() {
    if (fieldpost.reopen) return fieldpost.reopen();
    if (!document.querySelector(".fp-page, .fp-cards") || location.pathname.endsWith("/rules.html")) return;
    const isTurn = /\/turns\/\d+\.html$/.test(location.pathname);
    if (!isTurn) return location.reload();
    if (document.querySelector(".fp-page [rel=next]")) return;
    let [address, next] = [null, location.href];
    while (next) {
      address = new URL(next, location.href);
      const answer = await fetch(address);
      if (!answer.ok) return location.assign("../index.html");
      next = fieldpost.parse(await answer.text()).querySelector(".fp-page [rel=next]")?.getAttribute("href");
    }
    if (address.pathname === location.pathname) location.reload();
    else location.assign(address);
  }

  async function listen() {
    const { outbox } = fieldpost;
    const headers = outbox ? { Ticket: outbox.keys.ticket, Known: known.outbox === outbox ? known.digest : "" } : {};
    const answer = await fetch("/_fieldpost/news", { headers, cache: "no-store", signal: AbortSignal.timeout(10_000) });
    const { edition, now, digest, post } = await answer.json();
    room.clockError = new Date(now) - Date.now();
    if (post) {
      known = { outbox, digest };
      outbox.update(post);
    }
    outbox?.handInAgain();
    if (edition && edition !== room.edition) {
      await turnPage();
      room.edition = edition;
    }
  }

  // A server that has stopped may come back, so the page goes on asking, but less often.
  const again = (wait) => setTimeout(() => listen().then(() => again(EVERY_MS), () => again(3 * EVERY_MS)), wait);
  again(EVERY_MS);
})();
