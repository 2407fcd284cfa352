
/** The buttons, the slider and the keys that move one section through its steps. */
class Player {
  static all = [];
  static used = null;

  step = 0;
  last = 0;
  #timer = null;

  /** Puts the controls in the section's `.controls`, and has them call `show(step)`. */
  constructor(section, show) {
    this.box = byId("player").content.firstElementChild.cloneNode(true);
    section.querySelector(".controls").replaceWith(this.box);
    const part = (selector) => this.box.querySelector(selector);
    Object.assign(this, { section, show, slider: part("input"), button: part(".play"), position: part("output") });
    this.button.onclick = () => this.toggle();
    part(".back").onclick = () => this.jump(this.step - 1);
    part(".forward").onclick = () => this.jump(this.step + 1);
    this.slider.oninput = () => this.jump(this.slider.valueAsNumber);
    for (const type of ["pointerdown", "focusin"]) section.addEventListener(type, () => (Player.used = this));
    onReturn(() => (this.slider.value = this.step));
    Player.all.push(this);
  }

  /** Starts on steps 0 to `last`. Playing moves on by `stride` steps every `pause` milliseconds. */
  load(last, pause, stride = 1) {
    Object.assign(this, { last, pause, stride });
    this.slider.max = last;
    this.box.hidden = last < 1;
    this.position.style.minWidth = `${2 * number(last).length + 3}ch`;
    this.jump(0);
  }

  jump(step) {
    this.#setPlaying(false);
    this.#go(step);
  }

  toggle() {
    if (!this.#timer && this.step === this.last) this.#go(0);
    this.#setPlaying(!this.#timer);
  }

  #go(step) {
    this.slider.value = this.step = Math.max(0, Math.min(this.last, step));
    this.position.textContent = `${number(this.step)} / ${number(this.last)}`;
    this.show(this.step);
  }

  #setPlaying(isPlaying) {
    const tick = () => {
      this.#go(this.step + this.stride);
      if (this.step === this.last) this.#setPlaying(false);
    };
    clearInterval(this.#timer);
    this.#timer = isPlaying ? setInterval(tick, this.pause) : null;
    this.button.textContent = isPlaying ? "Pause" : "Play";
  }

  /** How much of the section is on the screen, as a share of what could be. */
  get prominence() {
    const { top, bottom, height } = this.section.getBoundingClientRect();
    return this.last > 0 && isInSight(this.box) ? (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight) : 0;
  }

  /** The player that was used last, while most of it shows; or else the one that shows best. */
  static get listening() {
    const best = Player.all.reduce((best, player) => (player.prominence > (best?.prominence ?? 0) ? player : best), null);
    return Player.used?.prominence > 0.6 ? Player.used : best;
  }
}

function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= -1 && bottom <= innerHeight + 1;
}

for (const type of ["keydown", "keyup"]) {
  addEventListener(type, (event) => {
    const player = Player.listening;
    const action = {
      " ": () => event.repeat || player?.toggle(),
      ArrowLeft: () => player?.jump(player.step - 1),
      ArrowRight: () => player?.jump(player.step + 1),
      Home: () => player?.jump(0),
      End: () => player?.jump(player.last),
    }[event.key];
    // A control that has the focus keeps its own keys, unless it or its picture has been scrolled away.
    const hasUse = event.target.matches?.(event.key === " " ? "button, summary, select" : "select, label input");
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    const isAway = () => !isInSight(event.target) || Player.all.some((other) => other !== player && other.box.contains(event.target));
    if (!action || isModified || (hasUse && !isAway())) return;
    if (player || hasUse || event.target.type === "range") event.preventDefault();
    if (type === "keydown") action();
  });
}
