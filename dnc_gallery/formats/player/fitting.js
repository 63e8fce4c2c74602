// Fits a frame to the screen. Its figure is as large as its room, and scrolls rather than let any
// text fall under the least size. The lit line and the innermost call are kept in view.

export const LEAST_TEXT = 12; // pixels
const SAFE_TEXT = LEAST_TEXT + 0.02; // which rounding leaves above that
const MOST_GROWTH = 1.35; // of a short label, such as an index, where that saves scrolling
const LARGEST_SCALE = 1.25; // pixels to the unit, unless the text needs more
const MOST_MEASURED = 2000; // marks
const MOST_HELD = 0.55; // the share of the room that a table's names may take

const labelsOf = svg => [...svg.querySelectorAll(svg.closest(".apart") ? "g:not(.said) > text" : "text")];
const sizeOf = label => Number(label.getAttribute("font-size"));

// The least scale at which every label can be read, if a short one may be made `growth` times larger.
function leastScale(labels, growth = 1) {
  const scaleFor = label => SAFE_TEXT / sizeOf(label) / (label.textContent.length <= 2 ? growth : 1);
  return labels.reduce((scale, label) => Math.max(scale, scaleFor(label)), 0);
}

// The room that the layout gives a picture, or undefined if it is not shown. Its figure is left out
// meanwhile, since a browser sets all of a figure's text again at each new size.
function roomOf(picture) {
  picture.classList.add("measured");
  const [room] = picture.getClientRects();
  picture.classList.remove("measured");
  return room;
}

// Scrolls `box` as little as will show `part`, or until that is in its middle.
function reveal(box, part, isCentred) {
  const [outer, inner] = [box, part].map(one => one.getBoundingClientRect());
  const by = (start, end, side) => {
    const isSeen = inner[start] >= outer[start] && inner[end] <= outer[end];
    if (isSeen && !isCentred) return 0;
    return inner[start] - outer[start] - Math.max(0, outer[side] - inner[side]) / 2;
  };
  box.scrollBy(isCentred ? 0 : by("left", "right", "width"), by("top", "bottom", "height"));
}

export class Fitting {
  // `words` has the two texts of the button that turns a scrolling figure into an overview.
  constructor(stage, words) {
    Object.assign(this, { stage, words, frame: null, isOverview: false, least: 0, canvas: "" });
    this.toggle = Object.assign(document.createElement("button"), { id: "overview", hidden: true });
    this.toggle.onclick = () => ((this.isOverview = !this.isOverview), this.fit());
    new ResizeObserver(() => ((this.least = 0), this.fit())).observe(stage);
  }

  show(frame, put, isSameSeries) {
    const last = this.frame?.querySelector(".picture.scrolls"), place = last && [last.scrollLeft, last.scrollTop];
    const canvas = frame.querySelector("svg")?.getAttribute("viewBox"), isSameCanvas = canvas === this.canvas;
    put();
    // Within a series the scale never shrinks again, so that the figure does not jump about.
    if (!isSameSeries || !isSameCanvas) this.least = 0;
    Object.assign(this, { frame, canvas });
    this.fit(isSameCanvas ? place : null);
  }

  // In a step whose figure scrolls, shows the part that is framed, or else the last of the `fresh` marks.
  follow(fresh) {
    const picture = this.frame.querySelector(".step > .picture.scrolls");
    if (!picture) return;
    const colour = getComputedStyle(picture).getPropertyValue("--highlight").trim();
    const part = picture.querySelector(`:scope > svg g[stroke="${colour}"]`) ?? fresh.at(-1);
    if (part) reveal(picture, part);
  }

  // Leaves the figure to another script.
  release() {
    this.frame = null;
    this.toggle.remove();
  }

  fit(place) {
    const { frame } = this;
    if (!frame?.isConnected) return;
    const svg = frame.querySelector(".picture > svg");
    this.toggle.hidden = true;
    if (svg && frame.classList.contains("slide")) this.takeApart(svg);
    const room = svg && roomOf(svg.parentElement);
    if (room) this.fitFigure(svg, room, place);
    const lit = frame.querySelector(".listings mark"), calls = frame.querySelector(".stack ol");
    if (lit) reveal(frame.querySelector(".listings"), lit, true);
    if (calls) calls.scrollTop = calls.scrollHeight;
  }

  // A whole slide that would be too small to read becomes its figure, and its words as text.
  takeApart(svg) {
    const { frame, stage } = this, whole = (frame.dataset.slide ??= svg.getAttribute("viewBox"));
    const [, , width, height] = whole.split(" ").map(Number);
    frame.classList.remove("apart");
    const scale = Math.min(stage.clientWidth / width, stage.clientHeight / height);
    const isApart = frame.classList.toggle("apart", scale < 0.5); // at which its 24 units have 12 pixels
    svg.setAttribute("viewBox", (isApart && frame.dataset.figure) || whole);
  }

  fitFigure(svg, room, place) {
    const picture = svg.parentElement, { width, height } = svg.viewBox.baseVal;
    picture.querySelectorAll(".names").forEach(names => names.remove());
    const fitting = Math.min((room.width - 0.5) / width, (room.height - 0.5) / height);
    const labels = labelsOf(svg), isTooLarge = this.least > fitting || leastScale(labels, MOST_GROWTH) > fitting;
    if (isTooLarge) this.least = Math.max(this.least, leastScale(labels));
    const scrolls = isTooLarge && !this.isOverview;
    const scale = scrolls ? this.least : Math.min(fitting, Math.max(LARGEST_SCALE, leastScale(labels)));
    for (const label of labels) {
      const size = !isTooLarge && sizeOf(label) * scale < SAFE_TEXT ? SAFE_TEXT / scale + "px" : "";
      if (size || label.style.fontSize) label.style.fontSize = size;
    }
    Object.assign(svg.style, { width: width * scale + "px", height: height * scale + "px" });
    // What overflows by no more than the figure's blank margin needs no scrolling.
    const overflow = Math.max(width * scale - room.width, height * scale - room.height);
    const isSnug = scrolls && overflow <= 32 * scale;
    picture.classList.toggle("scrolls", scrolls && !isSnug);
    picture.classList.toggle("overview", isTooLarge && !scrolls);
    this.toggle.hidden = !isTooLarge || isSnug;
    this.toggle.textContent = scrolls ? this.words.whole : this.words.closeUp;
    if (!this.toggle.hidden && picture.previousElementSibling !== this.toggle) picture.before(this.toggle);
    if (!scrolls) return;
    const { names } = this.frame.dataset, spare = picture.scrollWidth - picture.clientWidth;
    if (isSnug) return picture.scrollTo(spare / 2, (picture.scrollHeight - picture.clientHeight) / 2);
    if (names) this.holdNames(svg, names.split(" ").map(length => length * scale), room);
    picture.scrollTo(...(place ?? [names ? 0 : this.opening(svg, room), 0]));
    this.follow([]);
  }

  // How far to scroll at first: as little as shows the figure's top, such as a tree's root.
  opening(svg, room) {
    const marks = [...svg.querySelectorAll(":scope > g > *")].slice(0, MOST_MEASURED).map(mark => mark.getBoundingClientRect());
    const top = marks.reduce((one, other) => (other.top < one.top - 1 ? other : one), marks[0]);
    const left = top ? top.left - svg.getBoundingClientRect().left : 0;
    return !top || left + top.width < room.width ? 0 : left - Math.max(0, room.width - top.width) / 2;
  }

  // Copies of the table's left, its top and their corner lie over it, and do not scroll away.
  holdNames(svg, [left, top], room) {
    const [holdsLeft, holdsTop] = [left < MOST_HELD * room.width, top < MOST_HELD * room.height];
    const strips = [[holdsLeft, left, null], [holdsTop, null, top], [holdsLeft && holdsTop, left, top]];
    for (const [, width, height] of strips.filter(([isHeld]) => isHeld)) {
      const strip = Object.assign(document.createElement("div"), { className: "names", ariaHidden: true });
      const copy = strip.appendChild(svg.cloneNode(true));
      copy.querySelectorAll(":scope > :not(g, rect), .handle, .cursor").forEach(part => part.remove());
      if (width) Object.assign(strip.style, { width: width + "px", left: 0 });
      if (height) Object.assign(strip.style, { height: height + "px", top: 0 });
      svg.parentElement.append(strip);
    }
  }
}
