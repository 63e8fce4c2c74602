// The player: it shows one frame at a time, in a saved file and on the live page.

import { Fitting } from "./fitting.js";
import { changed, glide, halt, noted } from "./motion.js";

const SWIPE = 50; // pixels

export class Player {
  // `show(index)` is asked for a frame, and may return a promise. It answers by calling `at`.
  constructor(nav, stage, show, interval = 1000) {
    Object.assign(this, { nav, show, interval, index: 0, total: 1, timer: null, frame: null });
    this.fitting = new Fitting(stage, nav.dataset);
    for (const name of ["back", "play", "next", "slider", "count"]) {
      this[name] = nav.querySelector("#" + name);
    }
    this.back.onclick = () => this.go(this.index - 1);
    this.next.onclick = () => this.go(this.index + 1);
    this.play.onclick = () => (this.timer ? this.pause() : this.start());
    this.slider.oninput = () => this.go(this.slider.value - 1);
    document.addEventListener("keydown", event => this.onKey(event));
    // After a click, Space steps. It would otherwise press the same button again.
    document.addEventListener("click", event => {
      const pressed = event.detail && event.target.closest("button, a, summary");
      if (pressed && pressed !== this.play) pressed.blur();
    });
    this.followSwipes(stage);
  }

  // `put` takes the last frame off the stage, and puts `frame` on it.
  at(frame, index, total, put, isSameSeries = true) {
    const isStep = isSameSeries && this.frame && Math.abs(index - this.shownIndex) === 1;
    const before = isStep && this.noted;
    Object.assign(this, { frame, index, shownIndex: index, total });
    this.nav.hidden = total < 2;
    Object.assign(this.slider, { max: total, value: index + 1 });
    this.slider.style.setProperty("--done", index / Math.max(1, total - 1));
    this.count.value = frame.dataset.counter || `${index + 1} / ${total}`;
    this.count.style.minWidth = 2 * String(total).length + 2 + "ch";
    this.slider.setAttribute("aria-valuetext", this.count.value);
    halt();
    this.fitting.show(frame, put, isSameSeries);
    this.noted = total > 1 && noted(frame.querySelector("svg"));
    if (!before || !this.noted) return;
    this.fitting.follow(changed(before, this.noted));
    glide(before, this.noted, Math.min(400, this.interval / 2));
  }

  clear() {
    this.pause();
    this.fitting.release();
    Object.assign(this, { frame: null, total: 1 });
    this.nav.hidden = true;
  }

  // Takes the words of other controls, which are in another language.
  relabel(nav) {
    Object.assign(this.nav.dataset, nav.dataset);
    Object.assign(this.play.dataset, nav.querySelector("#play").dataset);
    for (const name of ["back", "play", "next"]) this[name].textContent = nav.querySelector("#" + name).textContent;
    this.slider.ariaLabel = nav.querySelector("#slider").ariaLabel;
  }

  // While it is held, as by an error, it stays at the frame that is shown.
  set isHeld(isHeld) {
    for (const control of [this.back, this.play, this.next, this.slider]) control.disabled = isHeld;
    if (!isHeld) return;
    this.pause();
    this.index = this.shownIndex ?? 0;
    this.slider.value = this.index + 1;
  }

  go(index) {
    this.pause();
    if (!this.next.disabled) return this.move(index);
  }

  move(index) {
    this.index = Math.max(0, Math.min(this.total - 1, index));
    return this.show(this.index);
  }

  start() {
    if (this.index === this.total - 1) this.move(0);
    this.play.textContent = this.play.dataset.pause;
    this.wait();
  }

  wait() {
    const timer = (this.timer = setTimeout(async () => {
      await this.move(this.index + 1);
      if (this.timer !== timer) return;
      if (this.index < this.total - 1) this.wait();
      else this.pause();
    }, this.interval));
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    this.play.textContent = this.play.dataset.play;
  }

  onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (this.nav.hidden || !this.nav.offsetParent || this.belongsToControl(event)) return;
    const [before, after] = [this.index - 1, this.index + 1];
    const target = {
      ArrowLeft: before, ArrowUp: before, PageUp: before, Home: 0,
      ArrowRight: after, ArrowDown: after, PageDown: after, " ": after, End: this.total - 1,
    }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.go(target);
  }

  // A presenter's clicker sends Page Up and Page Down, or Left and Right. The first two always step,
  // and the others do unless text is being typed.
  belongsToControl({ key, target, isComposing }) {
    if (key.startsWith("Page")) return isComposing;
    if (target.closest?.("textarea, input:not([type=range], [type=checkbox], [type=file])")) return true;
    if (key === " ") return Boolean(target.closest?.("button, select, summary, [type=checkbox], [type=file]"));
    return !["ArrowLeft", "ArrowRight"].includes(key) && Boolean(target.closest?.("select"));
  }

  followSwipes(surface) {
    let start = null;
    surface.addEventListener("pointerdown", event => {
      start = event.pointerType === "touch" && event.isPrimary ? event : null;
    });
    surface.addEventListener("pointerup", event => {
      if (!start || this.total < 2) return;
      const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (Math.abs(across) > Math.max(SWIPE, Math.abs(down))) this.go(this.index - Math.sign(across));
      start = null;
    });
  }
}
