// What every page needs: parcels, the reader's own time, and the buttons on forms and sheets.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});

  // A parcel is a script that calls `deliver` with its text. Unlike fetch, that works from disk.
  const opened = Date.now();
  fieldpost.deliver = (text) => (document.currentScript.parcel = text);
  fieldpost.collect = (address, asOf = opened) =>
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      // Any build may change any parcel, so a copy from an earlier visit will not do.
      script.src = `${address}?${asOf}`;
      script.onload = script.onerror = () => {
        script.remove();
        if (script.parcel === undefined) reject(new Error("no-file"));
        else resolve(script.parcel);
      };
      document.head.append(script);
    });

  // How far the campaign in this folder has come by now, or null if the site cannot be reached.
  fieldpost.latest = (folder) => fieldpost.collect(`${folder}latest.js`, Date.now()).then(JSON.parse, () => null);

  fieldpost.parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;
  fieldpost.announce = (container) =>
    container.dispatchEvent(new CustomEvent("fieldpost:shown", { bubbles: true }));

  function timeLeft(due) {
    const minutes = Math.ceil((due - Date.now()) / 60_000);
    const words = new Intl.RelativeTimeFormat("en");
    if (minutes < 120) return words.format(minutes, "minute");
    if (minutes < 2880) return words.format(Math.floor(minutes / 60), "hour");
    return words.format(Math.floor(minutes / 1440), "day");
  }

  function inLocalTime(time) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, {
      weekday: "short", day: "numeric", month: "short",
      hour: "numeric", minute: "2-digit", timeZoneName: "short",
    });
  }

  function showTimes() {
    document.querySelectorAll(".fp-deadline time, time.fp-local").forEach(inLocalTime);
    for (const time of document.querySelectorAll(".fp-deadline time")) {
      const due = new Date(time.dateTime);
      time.previousElementSibling.textContent =
        due > Date.now() ? `orders are due ${timeLeft(due)}` : "the deadline has passed";
    }
  }

  function printAlone(part) {
    const forget = () => part.classList.remove("fp-printed");
    part.classList.add("fp-printed");
    // Some phones report the end of printing before they have laid out the page.
    addEventListener("pointerdown", forget, { once: true });
    addEventListener("keydown", forget, { once: true });
    print();
  }

  async function copy(text, status) {
    try {
      await navigator.clipboard.writeText(text.innerText);
      status.textContent = "Copied.";
    } catch {
      getSelection().selectAllChildren(text);
      status.textContent = "It is selected: copy it from the menu.";
    }
  }

  function save(text, download) {
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text.innerText)}`;
    Object.assign(document.createElement("a"), { href, download }).click();
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-fp-print], [data-fp-copy], [data-fp-save]");
    const part = button?.closest(".fp-printable");
    if (!part) return;
    const text = part.querySelector(".fp-form__text");
    if ("fpPrint" in button.dataset) printAlone(part);
    else if ("fpCopy" in button.dataset) copy(text, part.querySelector("[role=status]"));
    else save(text, button.dataset.fpSave);
  });

  // Material leaves its search dialog without a name.
  document.querySelector(".md-search:not([aria-label])")?.setAttribute("aria-label", "Search");
  document.addEventListener("fieldpost:shown", showTimes);
  setInterval(showTimes, 15_000);
  showTimes();
})();
