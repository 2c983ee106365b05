/** A seeded random number generator, so that a failing case can be run again. */
export class Random {
  #state;

  constructor(seed) {
    this.#state = BigInt(seed);
    this.fraction();
  }

  /** At least 0 and below 1, from the top bits of a 64-bit linear congruential generator. */
  fraction() {
    this.#state = BigInt.asUintN(64, this.#state * 6364136223846793005n + 1442695040888963407n);
    return Number(this.#state >> 32n) / 2 ** 32;
  }

  /** A whole number, with both ends included. */
  between(min, max) {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  pick(choices) {
    return choices[this.between(0, choices.length - 1)];
  }
}
