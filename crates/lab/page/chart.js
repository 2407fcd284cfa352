// States expanded by depth: a line a method, on a logarithmic scale.
if (byId("chart")) {
  const names = [...document.querySelectorAll("tbody th")].map((cell) => cell.textContent);
  const dashes = ["", "7 5", "", "", "1 6", "10 4 1 4"];
  const pen = (i) => ({ class: "series", stroke: `var(--c${i % 6})`, "stroke-dasharray": dashes[i % 6] });

  const drawChart = () => {
    const [width, height, left, right, top, bottom] = [byId("chart").clientWidth, 240, 42, 16, 10, 26];
    const deepest = Math.max(1, ...series.map((counts) => counts.length - 1));
    const decades = Math.max(1, Math.ceil(Math.log10(Math.max(...series.flat()))));
    const x = (index) => left + 6 + (index / deepest) * (width - left - right - 6);
    const y = (count) => height - bottom - (Math.log10(count) / decades) * (height - top - bottom);

    byId("chart").replaceChildren();
    const svg = draw(byId("chart"), "svg", { width, height, role: "img", "aria-label": "States expanded by depth" });
    const compact = new Intl.NumberFormat("en", { notation: "compact" });
    for (let count = 1; count <= 10 ** decades; count *= 10) {
      draw(svg, "line", { class: "rule", x1: left, x2: width, y1: y(count), y2: y(count) });
      draw(svg, "text", { x: left - 6, y: y(count) + 4, "text-anchor": "end" }, compact.format(count));
    }
    const stride = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => x(step) - x(0) >= 56) ?? deepest;
    for (let index = 0; index <= deepest; index += stride) {
      draw(svg, "text", { x: x(index), y: height - 6, "text-anchor": "middle" }, index * band);
    }
    series.forEach((counts, method) => {
      // A depth with no expansion breaks the line, since the scale has no zero.
      const steps = counts.map((count, i) => (count ? `${counts[i - 1] ? "L" : "M"}${x(i)} ${y(count)}h0` : ""));
      draw(svg, "path", { ...pen(method), d: steps.join("") });
      counts.forEach((count, i) => {
        if (!count) return;
        const isSparse = deepest <= 12 || !(counts[i - 1] || counts[i + 1]);
        const dot = draw(svg, "circle", { cx: x(i), cy: y(count), r: 3, fill: isSparse ? pen(method).stroke : "transparent" });
        draw(dot, "title", {}, `${names[method]}: ${count.toLocaleString("en")} at depth ${i * band}`);
      });
    });
  };

  names.forEach((name, method) => {
    if (series[method].length === 0) return;
    const item = add(byId("legend"), "li");
    draw(draw(item, "svg", { width: 28, height: 8 }), "path", { ...pen(method), d: "M2 4H26" });
    item.append(name);
  });
  drawChart();
  addEventListener("resize", drawChart);
}
