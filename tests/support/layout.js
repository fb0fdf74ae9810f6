// What a designer would send back: each entry names a fault and its element.
({
  cutOff() {
    const faults = [];
    const fault = (what, element) => faults.push(`${what}: ${element.outerHTML.slice(0, 140)}`);
    const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
    if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways");

    function check(rect, element) {
      const axes = [["left", "right", "overflowX"], ["top", "bottom", "overflowY"]];
      for (const [start, end, overflow] of axes) {
        let reachable = false;
        for (let box = element; box && !reachable; box = box.parentElement) {
          const style = getComputedStyle(box);
          if (style.textOverflow === "ellipsis") return; // a long name, shortened on purpose
          reachable = scrolls(style[overflow]);
          const edge = box.getBoundingClientRect();
          const spills = rect[start] < edge[start] - 1.5 || rect[end] > edge[end] + 1.5;
          const clips = style[overflow] !== "visible";
          const control = start === "left" && box.matches("button, .button, .card");
          if (spills && !reachable && (clips || control)) return fault("Cut off", element);
        }
        if (!reachable && rect[start] < -1 - (start === "top" ? scrollY : 0)) return fault("Off the page", element);
      }
    }

    const forScreenReaders = (element) =>
      element.closest(".unseen") || getComputedStyle(element).clipPath === "inset(50%)";
    const shown = (element) => element.checkVisibility() && !element.closest("svg") && !forScreenReaders(element);
    const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      if (!text.data.trim() || !shown(text.parentElement) || text.parentElement.matches("textarea")) continue;
      const range = document.createRange();
      range.selectNode(text);
      const { left, right, top, bottom, height } = range.getBoundingClientRect();
      const leading = Math.min(height / 5, 8); // a line's box is taller than its letters
      check({ left, right, top: top + leading, bottom: bottom - leading }, text.parentElement);
    }
    for (const control of document.querySelectorAll("#app :is(a, button, input, svg)")) {
      if (shown(control.parentElement) && control.checkVisibility()) {
        check(control.getBoundingClientRect(), control.parentElement);
      }
    }
    return faults;
  },

  tooSmall() {
    const faults = new Set();
    const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      const element = text.parentElement, style = getComputedStyle(element);
      if (!text.data.trim() || style.display === "none" || !element.checkVisibility()) continue;
      const size = parseFloat(style.fontSize) * (element.getScreenCTM?.().a ?? 1);
      if (size < 11.95 && !element.closest(".unseen")) {
        faults.add(`Text of ${size.toFixed(1)} px in ${element.closest("[class]:not(svg)").className}`);
      }
    }
    for (const key of document.querySelectorAll(".key, :is(.input-keys, .answer-keys) .button")) {
      const { width, height } = key.getBoundingClientRect();
      if (width < 39.95 || height < 43.95) faults.add(`A key of ${width} by ${height} px`);
    }
    return [...faults];
  },

  // Without scrolling: the row being typed, the row before it, every key and Submit.
  async outOfSight() {
    const draft = document.querySelector("[data-testid=draft]");
    if (!draft || document.querySelector("dialog[open], .coach")) return [];
    const before = [...document.querySelectorAll("[data-testid=row]")].slice(-1);
    const needed = [draft, ...before, ...document.querySelectorAll(".key, .send")];
    const entries = await new Promise((done) => {
      const observer = new IntersectionObserver((seen) => done(seen, observer.disconnect()));
      needed.forEach((element) => observer.observe(element));
    });
    return entries
      .filter((entry) => entry.intersectionRatio < 0.97)
      .map(({ target }) => `Out of sight: ${target.outerHTML.slice(0, 140)}`);
  },

  // On a desktop, the keys are right under the row being typed and its notes.
  farKeys() {
    const [draft, key] = ["[data-testid=draft]", ".key"].map((what) => document.querySelector(what));
    const under = draft?.parentElement.matches(".rows") ? [...draft.parentElement.querySelectorAll("#draft ~ *")] : [];
    const row = document.getElementById("slate") ?? under.findLast((each) => each.checkVisibility() && each.offsetHeight && !each.matches(".row")) ?? draft;
    const gap = row && key && key.getBoundingClientRect().top - row.getBoundingClientRect().bottom;
    return gap > 120 ? [`The keys are far from the row: ${gap} px`] : [];
  },

  withoutFocusRing() {
    const before = document.activeElement;
    const within = document.querySelector("dialog[open]") ?? document.getElementById("app");
    const ring = (element) => element && getComputedStyle(element).outlineStyle !== "none";
    const stops = within.querySelectorAll("a[href], button, input, textarea, summary, [tabindex='0']");
    const faults = [...stops].filter((stop) => {
      stop.focus({ preventScroll: true, focusVisible: true });
      if (document.activeElement !== stop) return false;
      // A transparent input lends its ring to what is drawn in its place.
      const drawn = getComputedStyle(stop).opacity === "0" ? [stop.nextElementSibling, stop.parentElement] : [stop];
      return !drawn.some(ring);
    });
    before.focus({ preventScroll: true });
    return faults.map((stop) => `No focus ring: ${stop.outerHTML.slice(0, 140)}`);
  },
});
