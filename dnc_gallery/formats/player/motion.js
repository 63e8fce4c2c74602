// Marks glide from one frame to the next.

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
  if (!svg) return null;
  const marks = marksOf(svg);
  if (marks.length > MOST_ANIMATED || matchMedia("(prefers-reduced-motion: reduce)").matches) {
    return null;
  }
  svg.getAnimations({ subtree: true }).forEach(animation => animation.finish());
  return { seen: new Set(marks.map(m => m.outerHTML)), places: marks.filter(nameOf).map(centre) };
}

// A named mark moves from where it was, and any other that is new fades in.
export function glide(before, svg, duration = 400) {
  if (!before || !svg) return;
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
