// States expanded by depth. Each method has a chart of its own, so that equal lines hide nothing.
const band = most(searches.map(({ chart }) => chart.band));
const series = searches.map(({ chart, ...method }) => {
  const counts = [];
  chart.counts.forEach((count, place) => {
    const merged = Math.floor((place * chart.band) / band);
    counts[merged] = (counts[merged] ?? 0) + count;
  });
  return { ...method, counts };
});
const deepest = most(series.map(({ counts }) => counts.length - 1), 1);
const decades = Math.max(1, Math.ceil(Math.log10(most(series.flatMap(({ counts }) => counts)))));
const compact = new Intl.NumberFormat("en", { notation: "compact" });

function drawChart(box, { name, counts, isStopped }) {
  const [width, height, left, right, top, bottom] = [box.clientWidth, 170, 40, 16, 10, 22];
  const x = (index) => left + 4 + (index / deepest) * (width - left - right - 4);
  const y = (count) => height - bottom - (Math.log10(count) / decades) * (height - top - bottom);
  // A depth with no expansion breaks the line, since the scale has no zero.
  const line = (all) => all.map((count, i) => (count ? `${all[i - 1] ? "L" : "M"}${x(i)} ${y(count)}h0` : "")).join("");

  const svg = drawing(box, width, height, `States that ${name} expanded, by depth`);
  for (const count of range(decades + 1).map((power) => 10 ** power)) {
    draw(svg, "line", { class: "rule", x1: left, x2: width, y1: y(count), y2: y(count) });
    draw(svg, "text", { x: left - 5, y: y(count) + 4, "text-anchor": "end" }, compact.format(count));
  }
  const stride = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => x(step) - x(0) >= 52) ?? deepest;
  for (let index = 0; index <= deepest; index += stride) {
    draw(svg, "text", { x: x(index), y: height - 4, "text-anchor": "middle" }, compact.format(index * band));
  }
  for (const other of series) draw(svg, "path", { class: "other", d: line(other.counts) });
  draw(svg, "path", { class: "series", d: line(counts) });
  counts.forEach((count, i) => {
    if (!count) return;
    const isSparse = deepest <= 12 || !(counts[i - 1] || counts[i + 1]);
    const dot = draw(svg, "circle", { cx: x(i), cy: y(count), r: 3.5, class: isSparse ? "point" : "point unseen" });
    draw(dot, "title", {}, `${number(count)} at depth ${number(i * band)}`);
  });
  if (isStopped && counts.length) {
    draw(svg, "path", { class: "stop", d: `M${x(counts.length - 1) - 6} ${y(counts.at(-1)) - 6}l12 12m0 -12l-12 12` });
  }
}

const charts = series.map((method) => {
  const figure = add(byId("charts").querySelector(".charts"), "figure", "", method.isStopped ? "stopped" : "");
  const caption = add(figure, "figcaption");
  const total = number(method.expanded);
  add(caption, "strong", method.name);
  add(caption, "span", method.isStopped ? `✕ stopped at ${total}` : `${total} in all`);
  return [add(figure, "div"), method];
});
const drawCharts = () => charts.forEach((chart) => drawChart(...chart));
byId("charts").querySelector(".hint").textContent =
  `Depth is ${data.charts}${band !== 1 ? `, in bands of ${compact.format(band)}` : ""}. The scale is logarithmic.` +
  (series.length > 1 ? " The faint lines are the other methods." : "");
drawCharts();
onResize(drawCharts);
