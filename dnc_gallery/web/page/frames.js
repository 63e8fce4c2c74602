// The server's answers for the frames of one request. Those just ahead are fetched before they are needed.

import { ask } from "./server.js";

const NEIGHBOURS = [1, 2, 3, -1, 4, 5, 6], MOST_KEPT = 60;

export class Frames {
  constructor(request) {
    Object.assign(this, { request, known: new Map(), added: {}, pending: null, wanted: undefined, isDropped: false });
  }

  // `more` may name a call in place of the index.
  async fetch(index, more = {}) {
    try {
      const answer = await ask("figure", { ...this.request, frame: index, ...more });
      Object.assign(this.request.options, Object.assign(this.added, answer.added));
      this.known.set(answer.frame, answer);
      if (this.known.size > MOST_KEPT) this.known.delete(this.known.keys().next().value);
      return answer;
    } catch (failure) {
      // It may have been overtaken by a request that was sent earlier.
      if (failure.why === "overtaken" && !this.isDropped && !more.is_ahead) return this.fetch(index, more);
      throw failure;
    }
  }

  // These two give null if another frame has been asked for in the meantime.
  async first(index, more) {
    const answer = await this.inTurn(this.fetch(index, more));
    return this.wanted === undefined ? answer : null;
  }

  // One frame is fetched at a time, so one that is no longer `wanted` is never drawn.
  async get(index) {
    while (this.pending) await this.pending;
    if (this.wanted !== index || this.isDropped) return null;
    const answer = this.known.get(index) ?? (await this.inTurn(this.fetch(index)));
    return this.wanted === index ? answer : null;
  }

  inTurn(fetching) {
    this.pending = fetching.catch(() => {}).then(() => (this.pending = null));
    return fetching;
  }

  async fillRound(index, total) {
    this.wanted = index;
    for (const next of NEIGHBOURS.map(by => index + by)) {
      while (this.pending) await this.pending;
      if (this.wanted !== index || this.isDropped) return;
      if (next < 0 || next >= total || this.known.has(next)) continue;
      // A failure will be told if that frame is asked for.
      await this.inTurn(this.fetch(next, { is_ahead: true })).catch(() => {});
    }
  }
}
