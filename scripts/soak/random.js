import { createHash } from 'node:crypto';

/** One name gives one stream of numbers. */
export class Random {
  #name;
  #drawn = 0;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** From 0 up to 1. */
  share() {
    const hash = createHash('sha256').update(`${this.#name} ${this.#drawn++}`).digest();
    return hash.readUInt32LE() / 2 ** 32;
  }

  between(low, high) {
    return low + (high - low) * this.share();
  }

  /** From `low` to `high`, both included. */
  whole(low, high) {
    return Math.floor(this.between(low, high + 1));
  }

  chance(probability) {
    return this.share() < probability;
  }

  pick(list) {
    return list[this.whole(0, list.length - 1)];
  }
}
