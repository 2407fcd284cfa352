"use strict";

const byId = (id) => document.getElementById(id);
/** Each section's data, under its name. */
const data = JSON.parse(byId("data").textContent);
/** The methods that were watched. The solution's own is the first. */
const { searches } = data;

/** Floats that differ only by rounding are a tie. */
const rounded = (value) => (Number.isInteger(value) ? value : +value?.toPrecision(12));
const number = (value) => (value === Number.MAX_VALUE ? "∞" : value.toLocaleString("en", { maximumFractionDigits: 3 }));
const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const most = (values, least = 0) => values.reduce((a, b) => Math.max(a, b), least);
const range = (count) => Array.from({ length: count }, (_, index) => index);

function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function draw(parent, tag, attributes = {}, text = "") {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return parent.appendChild(shape);
}

/** Replaces what `box` holds with an empty drawing. */
function drawing(box, width, height, label) {
  box.replaceChildren();
  return draw(box, "svg", { width, height, role: "img", "aria-label": label });
}

/** Calls `redraw` whenever the page's width changes. */
function onResize(redraw) {
  let width = document.body.clientWidth;
  new ResizeObserver(() => {
    if (width !== (width = document.body.clientWidth)) requestAnimationFrame(redraw);
  }).observe(document.body);
}

/** Calls `sync` after Back or Forward, when a browser may have put old values into the controls. */
const onReturn = (sync) => addEventListener("pageshow", () => setTimeout(sync));
