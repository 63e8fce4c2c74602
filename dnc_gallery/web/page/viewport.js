// The part of a large table that is in view, in integers of any size, and the buttons that move it.

import { byId } from "./dom.js";

const LEAST_SIDE = 4n, MOST_SIDE = 4096n;
const SMALL_TABLE = 16n; // which a phone shows without these buttons
export const clamp = (value, least, most) => (value < least ? least : value > most ? most : value);

export class Viewport {
  constructor(handle, actions) {
    [this.window, this.whole] = [handle.window.map(BigInt), handle.whole.map(BigInt)];
    Object.assign(this, { base: BigInt(handle.base), shape: handle.whole, actions });
    this.cell = handle.cell?.map(BigInt); // such as a board's hole
    this.cellName = this.cell && actions.labelOf(handle.option);
  }

  get sides() {
    return this.window.slice(2);
  }

  get isWhole() {
    return this.whole.every((side, axis) => side === this.sides[axis]);
  }

  moveTo(corner, sides = this.sides) {
    const kept = corner.map((start, axis) => clamp(start, 0n, this.whole[axis] - sides[axis]));
    this.window = [...kept, ...sides];
    const typed = [...kept.map(start => start + this.base), ...sides].join();
    this.actions.set({ window: this.isWhole ? "" : typed }, "window");
  }

  // `shares` are of the window's own height and width.
  pan(shares) {
    this.moveTo(this.sides.map((side, axis) => this.window[axis] + BigInt(Math.round(shares[axis] * Number(side)))));
  }

  // A half is rounded up, so that zooming out again shows all that was shown before.
  zoom(isIn, about = [0.5, 0.5]) {
    const before = this.sides;
    const sides = before.map((side, axis) =>
      clamp(clamp(isIn ? (side + 1n) / 2n : side * 2n, LEAST_SIDE, MOST_SIDE), 1n, this.whole[axis]));
    const by = axis => BigInt(Math.trunc(about[axis] * Number(before[axis] - sides[axis])));
    this.moveTo(sides.map((_, axis) => this.window[axis] + by(axis)), sides);
  }
}

export function showMoves(viewport) {
  const moves = byId("moves");
  moves.hidden = !viewport;
  if (!viewport) return;
  moves.classList.toggle("needed", !viewport.isWhole || viewport.whole.some(side => side > SMALL_TABLE));
  byId("travel").hidden = viewport.isWhole;
  Object.assign(byId("to-cell"), { hidden: !viewport.cell, textContent: viewport.cellName ?? "" });
  moves.onclick = ({ target: { id, dataset } }) => {
    if (dataset.zoom) viewport.zoom(dataset.zoom === "in");
    if (dataset.pan) viewport.pan(dataset.pan.split(",").map(sign => sign / 2));
    if (dataset.corner) viewport.moveTo(dataset.corner.split(",").map((end, axis) => BigInt(end) * viewport.whole[axis]));
    if (id === "to-cell") viewport.moveTo(viewport.cell.map((at, axis) => at - (at % viewport.sides[axis])));
  };
}
