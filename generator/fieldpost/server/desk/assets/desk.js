// Forms that keep what was typed, and the parts of a page that keep themselves up to date.
(() => {
  "use strict";
  const PULSE = 400; // milliseconds
  const STALE = 20_000; // a deadline can pass, or a file be edited, with no commit
  const GONE = "The desk does not answer. Start it again, and open its new link. What you typed is still here.";
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const resultOf = (form) => form.querySelector(":scope > [data-result]");
  const shown = new Map(all("[data-live]").map((part) => [part.dataset.live, part.innerHTML]));
  let { stamp } = document.body.dataset;
  let refreshed = Date.now();
  let refreshing = false;
  let isLeaving = false;
  let ahead = 0; // of the desk's clock over this one

  async function send(form, submitter) {
    if (form.ariaBusy) return;
    const body = new FormData(form, submitter);
    const result = resultOf(form);
    [form.ariaBusy, isLeaving] = ["true", true];
    try {
      const answer = await fetch(form.getAttribute("action"), { method: "POST", body });
      if (!answer.ok) throw new Error(answer.status < 500 ? await answer.text() : "Fieldpost met a fault of its own. Its terminal has the details.");
      const { html, go } = await answer.json();
      if (go) return location.assign(go);
      isLeaving = false;
      const isRefusal = html.includes('role="alert"');
      all("[role=alert]", result).forEach((earlier) => earlier.remove());
      // A refusal leaves the read-back in place, since its ticks may be what mends it.
      if (isRefusal && result.querySelector(".fd-lines")) result.insertAdjacentHTML("beforeend", html);
      else result.innerHTML = html;
      if (submitter?.isConnected) result.firstElementChild?.scrollIntoView({ block: "nearest" });
      result.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
      if (!html) await pulse();
    } catch (failure) {
      result.replaceChildren(fieldpost.element("p", { className: "fd-notice fd-trouble", role: "alert" }, failure instanceof TypeError ? GONE : failure.message));
    } finally {
      form.ariaBusy = null;
    }
  }

  async function refresh() {
    const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
    const fresh = all("[data-live]", page);
    if (!page.body.dataset.stamp) return;
    if (fresh.map((part) => part.dataset.live).join() !== [...shown.keys()].join()) {
      // The projector keeps its last picture rather than show the room an error.
      if (!document.querySelector(".fd-projector")) location.reload();
      return;
    }
    for (const part of fresh) {
      if (shown.get(part.dataset.live) === part.innerHTML) continue;
      shown.set(part.dataset.live, part.innerHTML);
      const place = document.querySelector(`[data-live="${part.dataset.live}"]`);
      place.replaceChildren(...part.childNodes);
      fieldpost.announce(place);
    }
    tick();
  }

  async function pulse() {
    const doing = document.querySelector("[data-doing]");
    const notice = document.querySelector("[data-notice]");
    const told = await fetch("/pulse").then((answer) => answer.json()).catch(() => null);
    const words = told ? told.doing : GONE;
    if (doing.textContent !== words) doing.textContent = words;
    doing.classList.toggle("fd-stopped", !told);
    if (!told) return;
    ahead = new Date(told.now) - Date.now();
    // A notice that has lapsed stays, so that nothing moves under the pointer.
    if (notice && told.notice !== Number(notice.dataset.notice) && (told.notice || told.doing)) {
      notice.dataset.notice = told.notice;
      if (!isLeaving) sessionStorage.read = told.notice;
      notice.innerHTML = told.html;
    }
    if (!shown.size || refreshing || (told.stamp === stamp && Date.now() < refreshed + STALE)) return;
    [stamp, refreshed, refreshing] = [told.stamp, Date.now(), true];
    refresh().catch(() => (stamp = "")).finally(() => (refreshing = false));
  }

  function tick() {
    for (const clock of all("[data-countdown]")) {
      const left = Math.max(0, Math.ceil((new Date(clock.dateTime) - Date.now() - ahead) / 1000));
      clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      clock.classList.toggle("fd-soon", left <= 10);
    }
  }

  document.addEventListener("submit", (event) => {
    const isHeldBack = event.defaultPrevented;
    event.preventDefault();
    if (!isHeldBack && event.target.matches(".fd-form")) send(event.target, event.submitter);
  });

  // What was read back or asked about no longer holds once the form changes.
  document.addEventListener("input", async ({ target }) => {
    const form = target.closest(".fd-form");
    if (!form) return;
    if (!target.closest("[data-result]")) resultOf(form).replaceChildren();
    if (target.matches("[data-message]")) all("[data-message]", form).forEach((other) => other === target || (other.value = ""));
    if (!target.closest("[data-reads-again]")) return;
    if (target.name === "line") form.elements.picking.value = "yes";
    resultOf(form).inert = true; // so that nothing is filed but what has been read back
    await send(form);
    resultOf(form).inert = false;
    all("input", form).find(({ name, value }) => name === target.name && value === target.value)?.focus({ preventScroll: true });
  });

  document.addEventListener("click", async ({ target }) => {
    if (target.matches("[data-cancel]")) target.closest("[data-result]").replaceChildren();
    if (!target.matches("[data-copy]")) return;
    const field = target.parentElement.querySelector("input");
    field.select();
    target.textContent = await navigator.clipboard.writeText(field.value).then(() => "Copied", () => "Selected");
  });

  const drop = document.querySelector(".fd-drop");
  if (drop) {
    document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
    document.addEventListener("drop", (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      drop.elements.file.files = event.dataTransfer.files;
      drop.elements.file.dispatchEvent(new Event("input", { bubbles: true }));
      send(drop);
    });
  }

  // Good news is for the page that follows the step. Trouble stays on every page.
  const said = document.querySelector("[data-notice]");
  if (said && sessionStorage.read === said.dataset.notice && !said.querySelector(".fd-trouble")) said.replaceChildren();
  if (said) sessionStorage.read = said.dataset.notice;

  for (const zone of all("[data-zone]")) zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
  setInterval(pulse, PULSE);
  setInterval(tick, 250);
  tick();
})();
