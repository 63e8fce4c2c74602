// The parts of a figure that can be touched, each with a way for the keyboard too.

import { element } from "./dom.js";
import { say } from "./server.js";
import { Viewport, clamp } from "./viewport.js";

const DRAG = 6; // pixels
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const isPress = event => event.key === "Enter" || event.key === " ";

function rectangle(svg, [x, y, width, height], className) {
  const made = document.createElementNS(svg.namespaceURI, "rect");
  for (const pair of Object.entries({ x, y, width, height, class: className })) made.setAttribute(...pair);
  return svg.appendChild(made);
}

// `id` lets the focus find it again in the next figure.
function button(svg, box, id, name, className = "marked") {
  const made = rectangle(svg, box, "handle " + className);
  Object.assign(made, { id, tabIndex: 0 });
  made.setAttribute("role", "button");
  made.setAttribute("aria-label", name);
  return made;
}

// Where the pointer is, from 0 to 1 across and down the box.
function within(svg, [x, y, width, height], event) {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
  return [(point.x - x) / width, (point.y - y) / height];
}

// Moves the marks whose middles lie in the box along with a drag; or with no `to`, puts them back.
function carry(svg, [x, y, width, height], from, to) {
  from.carried ??= [...svg.querySelectorAll(":scope > g > *")].filter(mark => {
    const own = mark.getBBox(), [across, down] = [own.x + own.width / 2 - x, own.y + own.height / 2 - y];
    return across >= 0 && across <= width && down >= 0 && down <= height && own.width <= width + 1;
  });
  const scale = svg.getScreenCTM().a;
  const shift = to ? `${(to.clientX - from.clientX) / scale}px ${(to.clientY - from.clientY) / scale}px` : "";
  for (const mark of from.carried) mark.style.translate = shift;
}

// Settles when the pointer has let go of the figure. To replace it sooner would lose the drag.
export let letGo = Promise.resolve();

function onDrag(target, { moved = () => {}, dropped, clicked = () => {} }) {
  let start = null;
  const isDrag = event => Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > DRAG;
  target.onpointerdown = event => {
    if (event.button) return;
    if (dropped) event.stopPropagation(); // so that it is no swipe
    start = event;
    target.setPointerCapture(event.pointerId);
    letGo = new Promise(resolve => ["pointerup", "pointercancel"].forEach(end => addEventListener(end, resolve, { once: true })));
  };
  target.onpointermove = event => start && isDrag(event) && moved(start, event);
  target.onpointercancel = () => (start && moved(start, null), (start = null));
  target.onpointerup = event => {
    if (start) isDrag(event) ? dropped?.(start, event) : clicked(event);
    start = null;
  };
}

let cursor = [0, 0]; // the keyboard's cell, within the window
let wheeled = 0;

function cells(svg, handle, actions) {
  const { box, option, pans } = handle, viewport = new Viewport(handle, actions);
  if (pans) actions.offer(viewport);
  if (!option && !pans) return "";
  const sides = handle.window.slice(2).map(Number), isPanned = pans && !viewport.isWhole;
  const place = cell => cell.map((at, axis) => BigInt(handle.window[axis]) + BigInt(at) + viewport.base).join();
  const choose = cell => option && actions.set({ [option]: place((cursor = cell)) });
  const inside = cell => cell.map((at, axis) => clamp(Math.floor(at), 0, sides[axis] - 1));
  const share = event => within(svg, box, event).reverse();
  // A small screen has no room for the numbers of a huge table's rows and columns.
  const corner = element("p", { className: "so-far" }, say("corner", place([0, 0]).replace(",", ", ")));
  if (isPanned) svg.closest(".frame").querySelector(".sentences")?.append(corner);
  const board = button(svg, box, "cells", "", isPanned ? "grab" : "");
  const ring = rectangle(svg, [0, 0, 0, 0], "cursor");

  function point(cell, isShown = true) {
    const [height, width] = [box[3] / sides[0], box[2] / sides[1]];
    const sizes = { x: box[0] + cell[1] * width, y: box[1] + cell[0] * height, width: width * isShown, height };
    for (const pair of Object.entries(sizes)) ring.setAttribute(...pair);
    board.setAttribute("aria-label", `${say("cell")} ${place(cell)}`);
  }
  point((cursor = inside(cursor)), false);
  board.onfocus = () => point(cursor, board.matches(":focus-visible"));
  board.onblur = board.onpointerleave = () => point(cursor, false);
  board.onmousemove = event => option && point(inside(share(event).map((at, axis) => at * sides[axis])));
  board.onkeydown = event => {
    if (event.key === "Enter") choose(cursor);
    else if (pans && "+=-".includes(event.key)) viewport.zoom(event.key !== "-");
    else if (ARROWS[event.key] && board.matches(":focus-visible")) {
      point((cursor = inside(cursor.map((at, axis) => at + ARROWS[event.key][axis]))));
    } else return;
    event.preventDefault();
  };
  // A click must leave the arrow keys to the player.
  board.onmousedown = event => event.preventDefault();
  onDrag(board, {
    clicked: event => choose(inside(share(event).map((at, axis) => at * sides[axis]))),
    moved: (from, to) => isPanned && carry(svg, box, from, to),
    dropped: isPanned && ((from, to) => viewport.pan(share(from).map((at, axis) => at - share(to)[axis]))) || undefined,
  });
  board.onwheel = event => {
    if (!pans || svg.closest(".scrolls") || (!isPanned && Math.max(...sides) <= 32)) return;
    event.preventDefault();
    if (event.timeStamp - wheeled < 200) return;
    wheeled = event.timeStamp;
    viewport.zoom(event.deltaY < 0, share(event));
  };
  const hints = [option && say("hints.cell", actions.labelOf(option))];
  return [...hints, isPanned && say("hints.window")].filter(Boolean).join(" · ");
}

function items(svg, { box, option, items, others }, actions) {
  const [left, top, whole, height] = box, width = whole / items.length;
  const placeOf = event => clamp(Math.floor(within(svg, box, event)[0] * items.length), 0, items.length - 1);
  const ring = rectangle(svg, [left, top, 0, height], "cursor");
  items.forEach((item, from) => {
    // The list is changed in place, since another move may come before the next figure does.
    function move(to) {
      items.splice(to, 0, ...items.splice(from, 1));
      actions.set({ ...others, [option]: items.join(", ") });
    }
    const name = `${item}, ${from + 1} / ${items.length}`;
    const cell = button(svg, [left + from * width, top, width, height], "item-" + from, name, "marked grab");
    cell.onmousedown = event => event.preventDefault();
    cell.onkeydown = event => {
      const to = from + (ARROWS[event.key]?.[1] ?? 0);
      if (to === from) return;
      event.preventDefault();
      if (!(to in items)) return;
      svg.getElementById("item-" + to).focus();
      move(to);
    };
    onDrag(cell, {
      moved(start, event) {
        carry(svg, [left + from * width, top, width, height], start, event);
        ring.setAttribute("width", event ? width : 0);
        if (event) ring.setAttribute("x", left + placeOf(event) * width);
      },
      dropped: (_, event) => move(placeOf(event)),
    });
  });
  return say("hints.items");
}

function plane(svg, { box, option, edges: [left, top, right, bottom], points, others }, actions) {
  function set(chosen) {
    points = chosen; // another click may come before the next figure does
    actions.set({ ...others, [option]: points.map(point => point.join()).join(" ") });
  }
  // As few digits as tell about a hundredth of the plane apart, and none among whole numbers.
  const fine = Math.max(0, 2 - Math.floor(Math.log10(right - left)));
  const digits = Math.min(20, points.flat().every(Number.isInteger) && right - left > 8 ? 0 : fine);
  const area = rectangle(svg, box, "handle");
  onDrag(area, {
    clicked(event) {
      const [across, down] = within(svg, box, event);
      const point = [left + across * (right - left), top + down * (bottom - top)];
      set([...points, point.map(value => Number(value.toFixed(digits)))]);
    },
  });
  points.forEach((point, at) => {
    const [x, y] = point;
    const centre = [box[0] + box[2] * (x - left) / (right - left), box[1] + box[3] * (y - top) / (bottom - top)];
    const dot = button(svg, [centre[0] - 18, centre[1] - 18, 36, 36], "point-" + at, `${say("remove")} (${x}, ${y})`);
    dot.onclick = () => set(points.filter(other => other !== point));
    dot.onkeydown = event => (isPress(event) || event.key === "Delete") && (event.preventDefault(), dot.onclick());
  });
  return say("hints.points");
}

function call(svg, { box, path, name }, actions) {
  const node = button(svg, box, "call-" + path.join("-"), name);
  node.onclick = () => actions.goToCall(path);
  node.onkeydown = event => event.key === "Enter" && node.onclick();
  return say("hints.call");
}

// Returns a hint for the reader.
export function attach(svg, handles, actions) {
  const kinds = { cells, items, plane, call };
  const hints = handles.map(handle => kinds[handle.kind](svg, handle, actions));
  // A screen reader gets the sentences and the handles, and not each label of the picture.
  for (const part of svg.querySelectorAll(":scope > g")) part.ariaHidden = true;
  svg.ariaLabel = svg.querySelector("title").textContent;
  svg.querySelector("title").remove();
  svg.setAttribute("role", "group");
  return [...new Set(hints)].filter(Boolean).join(" · ");
}
