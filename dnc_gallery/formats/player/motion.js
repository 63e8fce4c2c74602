// Marks glide from one frame to the next.

const MOST_ANIMATED = 3000; // marks
const nameOf = mark => mark.dataset.name && `${mark.tagName} ${mark.dataset.name}`;
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const running = [];

function centre(mark) {
  const { x, y, width, height } = mark.getBBox();
  return { x: x + width / 2, y: y + height / 2, name: nameOf(mark), mark };
}

// What a picture holds: each mark by its markup, and where the named ones are. It must be on show.
export function noted(svg) {
  const marks = [...(svg?.querySelectorAll(":scope > g > *") ?? [])];
  if (!svg || marks.length > MOST_ANIMATED) return null;
  return { marks: new Map(marks.map(mark => [mark.outerHTML, mark])), places: marks.filter(nameOf).map(centre) };
}

// The marks that are new or changed, between two pictures that were noted.
export const changed = (before, after) => [...after.marks].filter(([markup]) => !before.marks.has(markup)).map(([, mark]) => mark);

export const halt = () => running.splice(0).forEach(animation => animation.cancel());

// A named mark moves from where it was, and any other that is new fades in.
export function glide(before, after, duration) {
  const { marks, places } = after, fresh = changed(before, after).filter(mark => !nameOf(mark));
  if (isStill() || fresh.length > 0.7 * marks.size) return; // so many make another slide, and not a step
  const animate = (mark, frames) => running.push(mark.animate(frames, { duration, easing: "ease-in-out" }));
  for (const place of places) {
    const earlier = before.places.filter(other => other.name === place.name);
    if (earlier.some(was => apart(was, place) < 1)) continue;
    const left = earlier.filter(was => !places.some(now => now.name === was.name && apart(now, was) < 1));
    // It comes from a place that it has left, or else is a copy of the nearest.
    const [from] = (left.length ? left : earlier).sort((a, b) => apart(a, place) - apart(b, place));
    if (from) animate(place.mark, { transform: [`translate(${from.x - place.x}px, ${from.y - place.y}px)`, "none"] });
    else fresh.push(place.mark);
  }
  // Sentences are to be read at once, so only shapes and short labels fade.
  for (const mark of fresh.filter(mark => mark.textContent.length < 6)) animate(mark, { opacity: [0, 1] });
}
