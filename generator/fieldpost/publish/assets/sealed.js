// Opens sealed pages with the reader's key. sealing.py is the other half.
(() => {
  "use strict";
  const door = document.querySelector(".fp-door");
  if (!door) return;
  const part = (name) => door.querySelector(`[data-door=${name}]`);
  const [NONCE_BYTES, LENGTH_BYTES] = [12, 4];
  const ASKS_FOR_KEY = ["no-key", "wrong-key", "replaced-key", "forgotten"];
  const plainTitle = document.title;
  let last = Number(door.dataset.last);
  let key = null;
  let showing = null;
  let errand = 0;
  let shownHtml = null;
  const [pages, outboxes] = [new Map(), new Map()];

  // Each audience's folder has its own slot. On disk all folders share one lasting store.
  const slot = `fieldpost:key:${new URL(".", location.href).pathname}`;
  const keeper = location.protocol === "file:" ? "sessionStorage" : "localStorage";
  function withStore(name, use) {
    try {
      return use(window[name]);
    } catch {
      return null; // storage is switched off, so the key lasts as long as the page
    }
  }

  const bytes = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

  const rawKey = (secret) => bytes(secret.replaceAll("-", "+").replaceAll("_", "/"));

  async function decrypt(name, raw, parcel) {
    const cipher = await crypto.subtle.importKey("raw", raw, "AES-GCM", false, ["decrypt"]);
    const sealed = bytes(parcel);
    const iv = sealed.subarray(0, NONCE_BYTES);
    const additionalData = new TextEncoder().encode(`${door.dataset.audience}/${name}.sealed.js`);
    const padded = await crypto.subtle.decrypt({ name: "AES-GCM", iv, additionalData }, cipher, sealed.subarray(NONCE_BYTES));
    const packed = new Uint8Array(padded, LENGTH_BYTES, new DataView(padded).getUint32(0));
    return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  }

  // Every link has a personal file, with its holder's receipts. A commander's has his side's key.
  async function outboxOf(secret, isCommander = false) {
    if (!outboxes.has(secret)) {
      const keys = await fieldpost.linkKeys(secret);
      const [name, raw] = isCommander ? [`personal/${keys.fileName}`, keys.personal] : ["post", rawKey(secret)];
      const me = JSON.parse(await decrypt(name, raw, await fieldpost.collect(`${name}.sealed.js`, Date.now())));
      const link = `${location.href.split("#")[0]}#key=${secret}`;
      outboxes.set(secret, new fieldpost.Outbox(me, keys, link, door.dataset.drafts));
    }
    return outboxes.get(secret);
  }

  async function unseal(name, secret = key) {
    if (secret === key && pages.has(name)) return pages.get(name);
    const parcel = await fieldpost.collect(`${name}.sealed.js`, Date.now());
    const withKey = async (pageKey) => decrypt(name, rawKey(pageKey), parcel);
    const html = await withKey(secret)
      .catch(async (failure) => (door.dataset.links === "personal" ? withKey((await outboxOf(secret, true)).me.pageKey) : Promise.reject(failure)))
      .catch(() => Promise.reject(new Error("wrong-key")));
    if (secret === key) pages.set(name, html);
    return html;
  }
  fieldpost.unseal = unseal;

  function say(what) {
    for (const line of door.querySelectorAll("[data-says]")) line.hidden = line.dataset.says !== what;
    part("form").hidden = !ASKS_FOR_KEY.includes(what);
    part("lock").hidden = !what;
    for (const name of ["latest", "history"]) part(name).hidden = !key;
    if (what) {
      part("room").replaceChildren();
      document.title = plainTitle;
      showing = null;
    }
  }

  function put(name, html) {
    const room = part("room");
    const moved = showing !== null && showing !== name;
    [showing, shownHtml] = [name, html];
    say(null);
    room.replaceChildren(fieldpost.parse(html));
    // This page may have come from a cache, and know of fewer turns than there are.
    if (room.querySelector("[rel=next]")) last = Math.max(last, Number(name) + 1);
    part("history").ariaCurrent = name === "history" ? "page" : null;
    part("latest").ariaCurrent = Number(name) === last ? "page" : null;
    document.title = `${room.querySelector("h1").textContent} · ${plainTitle}`;
    fieldpost.announce(room);
    if (moved) {
      room.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    // The browser cannot find the reader's place again, since the page was empty when he came back.
    if (history.state?.showing === name) {
      scrollTo(0, history.state.scrollY);
      history.replaceState(null, "");
    }
  }

  async function open(offered, unlessSame = false) {
    const asked = new URLSearchParams(location.hash.slice(1));
    if (asked.has("key")) {
      offered = asked.get("key");
      asked.delete("key");
      const rest = String(asked).replace("history=", "history");
      history.replaceState(null, "", location.pathname + location.search + (rest && `#${rest}`));
    }
    const mine = ++errand;
    if (!window.crypto?.subtle) return say("insecure");
    if (!window.DecompressionStream) return say("old-browser");
    // Mail programs are apt to take a full stop or a bracket for part of the link.
    const secret = offered?.match(/[\w-]{43}/)?.[0] ?? offered ?? key ?? withStore(keeper, (store) => store.getItem(slot));
    if (secret === null) return say("no-key");
    const turn = asked.get("turn") ?? String(last);
    // This page may have come from a cache, and know of fewer turns than there are.
    const lack = Number(turn) > last ? await whyNoTurn(Number(turn)) : "no-turn";
    const played = /^\d+$/.test(turn) && Number(turn) <= last;
    const name = asked.has("history") ? "history" : String(played ? Number(turn) : last).padStart(3, "0");
    // A tab may stay open from one turn to the next, so the latest is always fetched anew.
    const wantsLatest = !asked.has("turn") && name !== "history";
    if (wantsLatest) for (const kept of [pages, outboxes]) kept.clear();
    if (showing === null) say("opening");
    else if (!wantsLatest && navigator.onLine) pages.delete(name); // it may have been withdrawn since
    try {
      const html = await unseal(name, secret);
      const outbox = door.dataset.links ? await outboxOf(secret).catch(() => null) : null;
      if (mine !== errand) return;
      const own = ({ me }) => JSON.stringify({ ...me, post: null });
      const before = fieldpost.outbox;
      if (unlessSame && showing === name && html === shownHtml && outbox && before && own(outbox) === own(before)) return;
      [key, fieldpost.outbox] = [secret, outbox];
      withStore(keeper, (store) => store.setItem(slot, key));
      if (played) put(name, html);
      else say(lack);
      if (wantsLatest && Number(name) < last) open();
    } catch (failure) {
      const why = await explain(failure, name, secret);
      if (mine === errand) say(why);
    }
  }

  async function whyNoTurn(turn) {
    const now = await fieldpost.latest("../");
    last = now?.last ?? last;
    if (!now || turn <= last) return "no-file";
    return now.withdrawn.includes(turn) ? "withdrawn" : "no-turn";
  }

  async function explain(failure, name, secret) {
    if (failure.message !== "wrong-key") return name === "history" ? "no-file" : whyNoTurn(Number(name));
    const hasWorked = secret === key || secret === withStore(keeper, (store) => store.getItem(slot));
    return hasWorked ? "replaced-key" : "wrong-key";
  }

  // For a turn that the replay could not show. A lost connection is no reason to close the page.
  fieldpost.explain = async (failure, name) => {
    const why = await explain(failure, name, key);
    if (why !== "no-file") say(why);
  };

  // A room's server has a new build. Whoever was reading the latest turn is shown the new one.
  fieldpost.reopen = async () => {
    const fresh = fieldpost.parse(await (await fetch(location.pathname, { cache: "no-store" })).text()).querySelector(".fp-door");
    const wasLatest = showing === null || Number(showing) === last;
    last = Number(fresh.dataset.last);
    door.dataset.links = fresh.dataset.links;
    pages.clear();
    outboxes.clear();
    if (!key || !wasLatest) return;
    history.replaceState(null, "", location.pathname + location.search);
    await open(undefined, true);
  };

  function forget() {
    errand++;
    key = fieldpost.outbox = null;
    pages.clear();
    outboxes.clear();
    say("forgotten");
    for (const name of ["localStorage", "sessionStorage"]) {
      withStore(name, (store) => {
        for (const item of Object.keys(store)) {
          if (item === slot || item.includes(door.dataset.drafts)) store.removeItem(item);
        }
      });
    }
  }

  part("forget").addEventListener("click", () => {
    const hasDraft = ["localStorage", "sessionStorage"].some((name) =>
      withStore(name, (store) => Object.keys(store).some((item) => item.includes(door.dataset.drafts))),
    );
    if (!hasDraft || confirm("This also deletes the orders that you have drafted in this browser. Forget both?")) forget();
  });
  // The address is the same for whichever turn is the latest, so the browser would do nothing.
  door.addEventListener("click", (event) => {
    if (!event.target.closest("a[href='#']") || location.hash) return;
    event.preventDefault();
    open();
  });
  part("form").addEventListener("submit", (event) => {
    event.preventDefault();
    const field = event.target.querySelector("input");
    open(field.value.split("key=").pop().trim());
    field.value = "";
  });
  // The fragment names the turn, so a jump within the report must leave it alone.
  part("room").addEventListener("click", (event) => {
    const id = event.target.closest("a[href^='#']")?.getAttribute("href").slice(1);
    const place = id && document.getElementById(id);
    if (!place) return event.target.closest("a") && history.replaceState({ showing, scrollY }, "");
    event.preventDefault();
    place.tabIndex = -1;
    place.focus({ preventScroll: true });
    place.scrollIntoView();
  });
  addEventListener("hashchange", () => open());
  // A key that is forgotten in one tab closes the others too.
  addEventListener("storage", (event) => event.key === slot && event.newValue === null && forget());
  open();
})();
