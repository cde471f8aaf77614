// The buttons, slider and keys that step through anything numbered.

/** The most times a second that it moves. Faster speeds take longer strides. */
const MOST_TICKS = 30;
const SPEEDS = [1, 3, 10, 50, 200, 1000, 5000, 20000];
/** One at which each step can be followed. */
const USUAL_SPEED = 3;
/** A search plays within this, if any speed allows. */
const LONGEST_SECONDS = 40;

/**
 * @param {string} noun
 * @returns {string}
 */
function transportMarkup(noun) {
  /** @type {(id: string, label: string, path: string) => string} */
  const button = (id, label, path) =>
    `<button type="button" id="${id}" aria-label="${label}" title="${label}"><svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg></button>`;
  const speeds = SPEEDS.map((speed) => `<option value="${speed}"${speed === USUAL_SPEED ? " selected" : ""}>${speed}/s</option>`);
  return `<div class="buttons">
${button("first", "To the start", "M4 3v10M12 3L7 8l5 5")}${button("back", `Previous ${noun}`, "M10.5 3l-5 5l5 5")}
<button type="button" id="play">Play</button>
${button("next", `Next ${noun}`, "M5.5 3l5 5l-5 5")}${button("last", "To the end", "M12 3v10M4 3l5 5l-5 5")}
<select id="speed" aria-label="Speed, in ${noun}s a second" autocomplete="off">${speeds.join("")}</select>
</div><input id="slider" type="range" aria-label="Go to a ${noun}" autocomplete="off">`;
}

export class Transport {
  position = 0;
  /** Is told each position, after it is shown. @type {(position: number) => void} */
  onSeek = () => {};
  /** Is told the speed that the user chooses. @type {(speed: string) => void} */
  onSpeed = () => {};
  #first = 0;
  #last = 0;
  #timer = 0;
  #listening = new AbortController();
  /** Whether the focus came from a click. If so, Space plays, and does not press that control again. */
  #wasPointed = false;
  /** @type {(position: number, speed: number) => void} */
  #show;
  /** @type {HTMLButtonElement} */
  #play;
  /** @type {HTMLInputElement} */
  #slider;
  /** @type {HTMLSelectElement} */
  #speed;

  /**
   * @param {HTMLElement} holder Is filled with the controls.
   * @param {"move" | "step"} noun
   * @param {(position: number, speed: number) => void} show The speed is 0 unless it is playing.
   */
  constructor(holder, noun, show) {
    holder.innerHTML = transportMarkup(noun);
    const [first, back, play, next, last] = holder.querySelectorAll("button");
    [this.#slider] = holder.querySelectorAll("input");
    [this.#speed] = holder.querySelectorAll("select");
    [this.#play, this.#show] = [play, show];
    first.onclick = () => this.jump(this.#first);
    back.onclick = () => this.jump(this.position - 1);
    play.onclick = () => (this.#timer ? this.jump(this.position) : this.#run());
    next.onclick = () => this.jump(this.position + 1);
    last.onclick = () => this.jump(this.#last);
    this.#slider.oninput = () => this.jump(this.#slider.valueAsNumber);
    this.#speed.onchange = () => {
      this.onSpeed(this.#speed.value);
      if (this.#timer) this.#run();
    };

    const keys = new Map(Object.entries({ Home: first, ArrowLeft: back, " ": play, ArrowRight: next, End: last }));
    const { signal } = this.#listening;
    addEventListener("keydown", (event) => this.#press(event, keys.get(event.key)), { signal });
    addEventListener("pointerdown", () => (this.#wasPointed = true), { signal });
  }

  /**
   * Sets the range, and shows a place in it.
   * @param {number} first
   * @param {number} last
   * @param {number} [position]
   * @returns {void}
   */
  load(first, last, position = first) {
    [this.#first, this.#last] = [first, last];
    Object.assign(this.#slider, { min: first, max: last, disabled: first === last });
    this.#play.disabled = first === last;
    this.jump(position);
  }

  /**
   * Chooses the slowest speed that gets through the range soon.
   * @returns {void}
   */
  fitSpeed() {
    const fits = (/** @type {number} */ speed) => speed >= USUAL_SPEED && speed * LONGEST_SECONDS >= this.#last;
    this.#speed.value = String(SPEEDS.find(fits) ?? Math.max(...SPEEDS));
  }

  /**
   * @param {string | undefined} speed Is passed over unless the menu has it.
   * @returns {void}
   */
  setSpeed(speed) {
    if (SPEEDS.includes(Number(speed))) this.#speed.value = String(Number(speed));
  }

  /**
   * Pauses, and shows `position`, or the nearest that there is.
   * @param {number} position
   * @returns {void}
   */
  jump(position) {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#play.textContent = "Play";
    this.#seek(position, 0);
  }

  /** @returns {void} */
  dispose() {
    clearInterval(this.#timer);
    this.#listening.abort();
  }

  /**
   * @param {number} position
   * @param {number} speed
   * @returns {void}
   */
  #seek(position, speed) {
    this.position = Math.max(this.#first, Math.min(this.#last, Math.round(position) || 0));
    this.#slider.valueAsNumber = this.position;
    this.#show(this.position, speed);
    this.onSeek(this.position);
  }

  /** @returns {void} */
  #run() {
    const speed = Number(this.#speed.value);
    const stride = Math.ceil(speed / MOST_TICKS);
    this.jump(this.position === this.#last ? this.#first : this.position);
    this.#play.textContent = "Pause";
    const tick = () => {
      const next = this.position + stride;
      if (next < this.#last) this.#seek(next, speed);
      else this.jump(next);
    };
    this.#timer = window.setInterval(tick, (1000 * stride) / speed);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLButtonElement | undefined} button The one that the key stands for.
   * @returns {void}
   */
  #press(event, button) {
    if (event.key === "Tab") this.#wasPointed = false;
    const target = event.target instanceof Element ? event.target : document.body;
    const isTyping = target.matches("textarea, input:not([type=range], [type=checkbox])");
    const isPressing = event.key === " " && !this.#wasPointed && target.matches("button, select, summary, [type=checkbox]");
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (!button || isTyping || isPressing || isTaken) return;
    event.preventDefault();
    button.click();
  }
}
