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

const MOST_ANIMATED = 3000; // marks
const marksOf = svg => [...svg.querySelectorAll(":scope > g > *")];
const nameOf = mark => mark.dataset.name && `${mark.tagName} ${mark.dataset.name}`;
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

function centre(mark) {
  const { x, y, width, height } = mark.getBBox();
  return { x: x + width / 2, y: y + height / 2, name: nameOf(mark), mark };
}

// What a picture holds, for `glide`. It must be noted while the picture is still shown.
export function noted(svg) {
  const marks = marksOf(svg);
  if (marks.length > MOST_ANIMATED || matchMedia("(prefers-reduced-motion: reduce)").matches) {
    return null;
  }
  svg.getAnimations({ subtree: true }).forEach(animation => animation.finish());
  return { seen: new Set(marks.map(m => m.outerHTML)), places: marks.filter(nameOf).map(centre) };
}

// A named mark moves from where it was, and any other that is new fades in.
export function glide(before, svg, duration = 400) {
  if (!before) return;
  const marks = marksOf(svg);
  const places = marks.filter(nameOf).map(centre);
  const fresh = marks.filter(mark => !nameOf(mark) && !before.seen.has(mark.outerHTML));
  if (fresh.length > 0.7 * marks.length) return; // another slide, and not a step
  const timing = { duration, easing: "ease-in-out" };
  for (const place of places) {
    const earlier = before.places.filter(other => other.name === place.name);
    const left = earlier.filter(was => !places.some(now => now.name === was.name && apart(now, was) < 1));
    if (earlier.some(was => apart(was, place) < 1)) continue;
    // It comes from a place that it has left, or else is a copy of the nearest.
    const [from] = (left.length ? left : earlier).sort((a, b) => apart(a, place) - apart(b, place));
    if (!from) fresh.push(place.mark);
    else {
      const start = `translate(${from.x - place.x}px, ${from.y - place.y}px)`;
      place.mark.animate({ transform: [start, "none"] }, timing);
    }
  }
  // Sentences are to be read at once, so only shapes and short labels fade.
  for (const mark of fresh.filter(mark => mark.textContent.length < 6)) {
    mark.animate({ opacity: [0, 1] }, timing);
  }
}
