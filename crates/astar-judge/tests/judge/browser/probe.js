// Runs in each page before the page's own scripts. It looks at what a person would see.
var probe = {
  all: (selector, within = document) => [...within.querySelectorAll(selector)].filter((one) => one.checkVisibility()),
  text: (selector) => probe.all(selector).map((one) => one.innerText ?? one.textContent).join(" | "),
  settle: () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20))),

  /** Scrolls to an element, and gives its centre. */
  reveal(selector) {
    const [one] = probe.all(selector);
    one.scrollIntoView({ block: "center" });
    const { x, y, width, height } = one.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  },

  drag(slider, value) {
    slider.value = value;
    slider.dispatchEvent(new Event("input"));
  },

  /** How many squares the grids' pictures fill while `act` runs. */
  squaresPainted(act) {
    const pen = CanvasRenderingContext2D.prototype;
    const { fillRect } = pen;
    let count = 0;
    pen.fillRect = function (...square) {
      count += 1;
      fillRect.apply(this, square);
    };
    act();
    pen.fillRect = fillRect;
    return count;
  },

  /** Steps through every picture of the page, and lists what is wrong. */
  faults() {
    const faults = new Set();
    const expect = (holds, fault) => holds || faults.add(fault);
    const box = (one) => one.getBoundingClientRect();

    const look = (section) => {
      const where = `${section.id} at ${section.querySelector("output")?.textContent}`;
      expect(document.documentElement.scrollWidth <= document.documentElement.clientWidth, `${where}: the page scrolls sideways`);
      expect(!/NaN|undefined|Infinity|\[object/.test(section.innerHTML), `${where}: a value is broken`);
      for (const label of probe.all("text, .piece, .card span, small, td", section).slice(0, 60)) {
        expect(parseFloat(getComputedStyle(label).fontSize) >= 12, `${section.id}: a label is too small`);
      }
      const labels = probe.all("#map text", section).map(box);
      const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
      expect(labels.every((a, place) => labels.slice(place + 1).every((b) => !overlap(a, b))), `${where}: labels overlap`);
      for (const svg of probe.all("#map svg", section)) {
        const [inner, outer] = [svg.getBBox(), svg.viewBox.baseVal];
        const fits = (start, size) => inner[start] >= outer[start] && inner[start] + inner[size] <= outer[start] + outer[size];
        expect(fits("x", "width") && fits("y", "height") && outer.height >= 200, `${where}: the graph is cut off`);
      }
    };

    const stepThrough = (section) => {
      look(section);
      const [slider] = probe.all(".player input", section);
      if (!slider) return;
      const buttons = () => JSON.stringify(probe.all(".player button, #tree", section).map(box));
      const [before, last] = [buttons(), +slider.max];
      expect(box(slider).width >= 200, `${section.id}: the slider is short`);
      for (const step of new Set([0, 1, 2, last >> 1, last - 1].filter((step) => step < last))) {
        probe.drag(slider, step);
        // IDA* has no frontier, and takes the successor that it has just made.
        const heads = probe.all(probe.all("#rounds li").length ? ".card.fresh pre" : "#frontier .card:first-child pre", section).map((card) => card.textContent);
        probe.drag(slider, step + 1);
        look(section);
        expect(buttons() === before, `${section.id}: the buttons or the tree move`);
        if (section.id !== "steps" || /[Rr]ound \d+ begins/.test(probe.text("#why"))) continue;
        expect(heads.includes(section.querySelector("#taken pre").textContent), `step ${step + 1} does not take the frontier's first state`);
      }
    };

    expect(!document.querySelector("[src], [href]"), "the page needs another file");
    for (const section of probe.all("section")) {
      stepThrough(section);
      for (const button of probe.all(".tabs button, #earlier, #later", section)) {
        button.click();
        stepThrough(section);
      }
    }
    const peaks = new Map(probe.all("#methods tbody tr").map(({ cells }) => [cells[0].textContent, cells[4]?.textContent]));
    for (const panel of probe.all(".panels figure")) {
      expect(panel.textContent.endsWith(`peak ${peaks.get(panel.firstChild.textContent)}`), "the picture's peak is not the table's");
    }
    return [...faults];
  },
};
