// The slider that replays the campaign on one map. It fetches each turn when it is wanted.
(() => {
  "use strict";
  const PACE = 1200;
  const PIECES = [".fp-scoreboard", ".fp-headlines", ".fp-map"];
  const attached = new WeakSet();

  function attach(replay) {
    const slider = replay.querySelector(".fp-slider input");
    if (!slider || attached.has(replay)) return;
    attached.add(replay);
    const part = (name) => replay.querySelector(`[data-replay=${name}]`);
    const status = replay.querySelector(".fp-slider output");
    const { frames } = replay.dataset;
    let playing = null;
    let loading = false;

    function put(turn, name, html) {
      const frame = fieldpost.parse(html);
      const title = frame.querySelector("h1").textContent;
      replay.querySelector(".fp-headlines + .fp-more")?.remove();
      const more = frame.querySelector(".fp-headlines + .fp-more");
      for (const piece of PIECES) replay.querySelector(piece).replaceWith(frame.querySelector(piece));
      if (more) replay.querySelector(".fp-headlines").after(more);
      part("title").textContent = title;
      part("link").href = frames ? `${frames}${name}.html` : `#turn=${turn}`;
      slider.setAttribute("aria-valuetext", title);
      status.textContent = `Turn ${turn}`;
      replay.classList.add("fp-replaying");
      if (replay.isConnected) keepInAddress(turn);
      fieldpost.announce(replay);
    }

    // So that Back from a report, a reload or a shared link comes to the same turn.
    function keepInAddress(turn) {
      const place = [!frames && "history", turn !== slider.max && `replay=${turn}`].filter(Boolean).join("&");
      try {
        history.replaceState(history.state, "", location.pathname + location.search + (place && `#${place}`));
      } catch {
        // Safari allows only so many changes a minute.
      }
    }

    function followAddress() {
      const turn = new URLSearchParams(location.hash.slice(1)).get("replay");
      if (!/^\d+$/.test(turn)) return;
      slider.value = turn;
      show();
    }

    // On a phone the score, the news and the map all fit below the slider, but only just.
    function bringToTop() {
      if (matchMedia("(max-width: 59.99em)").matches) slider.parentNode.scrollIntoView();
    }

    // One turn is fetched at a time, so a long drag skips those that it passes.
    async function show() {
      if (loading) return;
      loading = true;
      const turn = slider.value;
      const name = turn.padStart(3, "0");
      try {
        put(turn, name, await (frames ? fieldpost.collect(`${frames}${name}.map.js`) : fieldpost.unseal(name)));
      } catch (failure) {
        pause();
        const isWithdrawn = frames && (await fieldpost.latest(""))?.withdrawn.includes(Number(turn));
        status.textContent = `Turn ${turn} ${isWithdrawn ? "was withdrawn. Load the page again" : "could not be fetched"}`;
        if (!frames) await fieldpost.explain(failure, name);
      }
      loading = false;
      if (slider.value !== turn) await show();
    }

    function pause() {
      clearInterval(playing);
      playing = null;
      part("play").textContent = "Play";
    }

    function step() {
      if (loading) return;
      slider.value = slider.value === slider.max ? 0 : slider.valueAsNumber + 1;
      if (slider.value === slider.max || !replay.isConnected) pause();
      if (replay.isConnected) show();
    }

    slider.addEventListener("input", () => {
      pause();
      show();
    });
    part("play").addEventListener("click", () => {
      if (playing) return pause();
      playing = setInterval(step, PACE);
      part("play").textContent = "Pause";
      bringToTop();
      step();
    });
    slider.addEventListener("change", bringToTop);
    if (frames) addEventListener("hashchange", followAddress);
    followAddress();
  }

  const attachAll = () => document.querySelectorAll(".fp-replay").forEach(attach);
  document.addEventListener("fieldpost:shown", attachAll);
  attachAll();
})();
