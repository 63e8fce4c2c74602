// The server's answers for the frames of one request. Those just ahead are fetched before they are needed.

import { ask } from "./server.js";

const NEIGHBOURS = [1, 2, 3, -1, 4, 5, 6], MOST_KEPT = 60;

export class Frames {
  constructor(request) {
    Object.assign(this, { request, known: new Map(), pending: null, isDropped: false });
  }

  // `more` may name a call in place of the index.
  async fetch(index, more = {}) {
    try {
      const answer = await ask("figure", { ...this.request, frame: index, ...more });
      Object.assign(this.request.options, answer.added);
      this.known.set(answer.frame, answer);
      if (this.known.size > MOST_KEPT) this.known.delete(this.known.keys().next().value);
      return answer;
    } catch (failure) {
      // It may have been overtaken by a request that was sent earlier.
      if (failure.why === "overtaken" && !this.isDropped && !more.is_ahead) return this.fetch(index, more);
      throw failure;
    }
  }

  // One frame is asked for at a time, so a frame that is skipped over is never drawn.
  async get(index) {
    this.wanted = index;
    while (this.pending) await this.pending;
    if (this.wanted !== index || this.isDropped) return null;
    return this.known.get(index) ?? this.inTurn(this.fetch(index));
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
