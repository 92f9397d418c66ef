// Zooming widens a map's sheet within its window. The browser does the panning, by finger, wheel
// and arrow key, and so scrolls the page when the map has no further to go.
(() => {
  "use strict";
  const fieldpost = (window.fieldpost ??= {});
  const CLOSEST = 4; // pixels to one unit of the drawing
  const PHONE = 600; // pixels across the window, at most
  // Pixels to one unit: a map drawn smaller than the first opens on the reader's forces, at the second.
  const READABLE = { phone: [0.8, 0.9], larger: [0.4, 0.75] };
  const DRAG = 5; // pixels that a mouse may stray in a click

  fieldpost.Zoom = class {
    level = 1;
    scrolled = [0, 0];

    constructor(chart) {
      this.chart = chart;
      this.window = chart.window;
      this.window.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
      this.window.addEventListener("scroll", () => this.remember());
      new ResizeObserver(() => this.keepPlace()).observe(this.window);
      this.followFingers();
      this.followMouse();
    }

    // A window that has left the page forgets how far it was scrolled.
    remember() {
      const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth } = this.window;
      if (!clientWidth || clientWidth !== (this.width ??= clientWidth)) return;
      this.scrolled = [scrollLeft, scrollTop];
      this.middle = [(scrollLeft + clientWidth / 2) / scrollWidth, (scrollTop + clientHeight / 2) / scrollWidth];
    }

    // A phone that is turned on its side stays over the same ground.
    keepPlace() {
      const { clientWidth, clientHeight, scrollWidth } = this.window;
      if (!clientWidth || clientWidth === this.width) return;
      this.width = clientWidth;
      if (this.middle) this.window.scrollTo(this.middle[0] * scrollWidth - clientWidth / 2, this.middle[1] * scrollWidth - clientHeight / 2);
    }

    resume(earlier) {
      this.to(earlier.level);
      this.window.scrollTo(...earlier.scrolled);
      this.remember();
    }

    // The level at which one unit of the drawing is so many pixels.
    levelFor(pixels) {
      return (pixels * this.chart.sheet.viewBox.baseVal.width) / this.window.clientWidth;
    }

    by(factor, fixed) {
      this.to(this.level * factor, fixed);
    }

    // `fixed` is the point of the screen that stays where it is.
    to(wanted, fixed) {
      const { left, top, width, height } = this.window.getBoundingClientRect();
      const [x, y] = fixed ? [fixed[0] - left, fixed[1] - top] : [width / 2, height / 2];
      const level = wanted < 1.01 ? 1 : Math.min(wanted, Math.max(this.levelFor(CLOSEST), 2));
      const growth = level / this.level;
      const scroll = [(this.window.scrollLeft + x) * growth - x, (this.window.scrollTop + y) * growth - y];
      this.level = level;
      if (level > 1) this.chart.nameCells();
      this.chart.figure.classList.toggle("fm-zoomed", level > 1);
      this.chart.figure.style.setProperty("--fm-zoom", level);
      // A wide map's window grows taller as it is zoomed.
      if (!fixed) scroll[1] -= (this.window.getBoundingClientRect().height - height) / 2;
      this.window.scrollTo(...scroll);
      this.remember();
    }

    get readable() {
      return READABLE[innerWidth < PHONE ? "phone" : "larger"].map((pixels) => this.levelFor(pixels));
    }

    open() {
      if (this.window.clientWidth && this.readable[0] > 1) this.show(this.chart.own);
    }

    // Go to as many of these counters or places as the window holds at a size that can be read.
    show(things) {
      if (!things.length) return;
      const { chart } = this;
      const spots = things.map((each) => chart.spot(each instanceof Element ? chart.middleOf(each) : each));
      this.to(this.readable[1]);
      const scale = chart.sheet.getScreenCTM().a;
      const reach = [this.window.clientWidth, this.window.clientHeight].map((pixels) => pixels / scale - 100);
      // Each spot is tried in the middle of the window, and in each corner.
      const corners = [[0.5, 0.5], [0, 0], [0, 1], [1, 0], [1, 1]];
      const held = (from, shares) => spots.filter((spot) => shares.every((share, n) => Math.abs(spot[n] - from[n] + (share - 0.5) * reach[n]) <= reach[n] / 2 + 1));
      const most = spots.flatMap((from) => corners.map((shares) => held(from, shares))).reduce((best, next) => (next.length > best.length ? next : best), [spots[0]]);
      const middle = [0, 1].map((n) => (Math.min(...most.map((spot) => spot[n])) + Math.max(...most.map((spot) => spot[n]))) / 2);
      const { x, y } = new DOMPoint(...middle).matrixTransform(chart.sheet.getScreenCTM());
      const outer = this.window.getBoundingClientRect();
      this.window.scrollBy(x - outer.x - outer.width / 2, y - outer.y - outer.height / 2);
      this.remember();
    }

    centreOn(thing) {
      const [inner, outer] = [thing, this.window].map((each) => each.getBoundingClientRect());
      this.window.scrollBy(inner.x - outer.x + (inner.width - outer.width) / 2, inner.y - outer.y + (inner.height - outer.height) / 2);
    }

    // A pinch on a touchpad also arrives as the wheel with Ctrl.
    wheel(event) {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const turned = Math.max(-40, Math.min(40, event.deltaY * (event.deltaMode ? 16 : 1)));
      this.by(Math.exp(-turned / 120), [event.clientX, event.clientY]);
    }

    followFingers() {
      let before = null;
      const grip = ({ touches: [a, b] }) =>
        b && { span: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1, at: [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2] };
      const follow = (event) => {
        const now = grip(event);
        if (now && event.cancelable) event.preventDefault();
        if (now && before && event.type === "touchmove") {
          this.by(now.span / before.span, before.at);
          this.window.scrollBy(before.at[0] - now.at[0], before.at[1] - now.at[1]);
        }
        before = now;
      };
      for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
        this.window.addEventListener(type, follow, { passive: false });
      }
    }

    followMouse() {
      let held = null;
      let dragged = false;
      this.window.addEventListener("pointerdown", (event) => {
        dragged = false;
        held = event.pointerType === "mouse" && this.level > 1 ? [event.clientX, event.clientY] : null;
      });
      this.window.addEventListener("pointermove", (event) => {
        if (!held || event.buttons !== 1) return;
        const moved = [held[0] - event.clientX, held[1] - event.clientY];
        if (!dragged && Math.hypot(...moved) < DRAG) return;
        dragged = true;
        this.window.setPointerCapture(event.pointerId);
        this.window.scrollBy(...moved);
        held = [event.clientX, event.clientY];
      });
      this.window.addEventListener("pointerup", () => (held = null));
      this.window.addEventListener("click", (event) => dragged && event.stopPropagation(), true);
    }
  };
})();
