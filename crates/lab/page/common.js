"use strict";

const byId = (id) => document.getElementById(id);
const { scene, series, band } = JSON.parse(byId("data").textContent);

function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function draw(parent, tag, attributes, text = "") {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return parent.appendChild(shape);
}

/** Wires the buttons, the slider and the keys to `show(step)`, and returns a way to jump. */
function player({ last, first = 0, pause, show, label = (step) => `${step} / ${last}` }) {
  const slider = Object.assign(byId("slider"), { max: last });
  let timer = null;

  function go(step) {
    slider.value = Math.max(0, Math.min(last, step));
    byId("position").textContent = label(slider.valueAsNumber);
    show(slider.valueAsNumber);
  }
  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(tick, pause) : null;
    byId("play").textContent = playing ? "Pause" : "Play";
  }
  function tick() {
    go(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === last) setPlaying(false);
  }
  function jump(step) {
    setPlaying(false);
    go(step);
  }
  function toggle() {
    if (!timer && slider.valueAsNumber === last) go(0);
    setPlaying(!timer);
  }
  const keys = {
    " ": toggle,
    ArrowLeft: () => jump(slider.valueAsNumber - 1),
    ArrowRight: () => jump(slider.valueAsNumber + 1),
    Home: () => jump(0),
    End: () => jump(last),
  };

  byId("play").onclick = toggle;
  byId("back").onclick = keys.ArrowLeft;
  byId("forward").onclick = keys.ArrowRight;
  slider.oninput = () => jump(slider.valueAsNumber);
  byId("player").hidden = last < 1;
  addEventListener("keydown", (event) => {
    const owners = event.key === " " ? "button, .options *" : ".options *, #map";
    const isTaken = event.target.matches?.(owners) || event.altKey || event.ctrlKey || event.metaKey;
    if (last < 1 || isTaken || !Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  });
  go(first);
  return jump;
}
