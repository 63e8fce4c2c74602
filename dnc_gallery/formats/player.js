// The controls of a series of frames, for the saved player and for the live page.

const SWIPE = 50; // pixels

export class Player {
  // `show(index)` is asked for a frame, and may return a promise. It answers by calling `at`.
  constructor(nav, surface, show, interval = 1000) {
    Object.assign(this, { nav, show, interval, index: 0, total: 1, timer: null });
    for (const name of ["back", "play", "next", "slider", "count"]) {
      this[name] = nav.querySelector("#" + name);
    }
    this.back.onclick = () => this.go(this.index - 1);
    this.next.onclick = () => this.go(this.index + 1);
    this.play.onclick = () => (this.timer ? this.pause() : this.start());
    this.slider.oninput = () => this.go(this.slider.value - 1);
    document.addEventListener("keydown", event => this.onKey(event));
    // Firefox presses a button when Space comes up, whatever happened as it went down.
    nav.addEventListener("keyup", event => event.key === " " && event.preventDefault());
    this.followSwipes(surface);
  }

  at(index, total, counter) {
    Object.assign(this, { index, total });
    this.nav.hidden = total < 2;
    Object.assign(this.slider, { max: total, value: index + 1 });
    this.count.value = counter || `${index + 1} / ${total}`;
    this.slider.setAttribute("aria-valuetext", this.count.value);
  }

  go(index) {
    this.pause();
    return this.move(index);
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
    const control = event.target.closest?.("input, textarea, select, button, summary");
    if (this.nav.hidden || (control && !this.nav.contains(control))) return;
    const [before, after] = [this.index - 1, this.index + 1];
    const target = {
      ArrowLeft: before, ArrowUp: before, PageUp: before, Home: 0,
      ArrowRight: after, ArrowDown: after, PageDown: after, " ": after, End: this.total - 1,
    }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.go(target);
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
