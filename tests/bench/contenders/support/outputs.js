// Where contenders put their answers. The timed code writes them, so the code checked is the code timed.

/** One number for a pair of body indexes, in either order. */
export const pairKey = (a, b) => Math.min(a, b) * 2 ** 21 + Math.max(a, b);

/** `ids` holds two indexes for each pair. */
export function pairKeys(ids, pairCount) {
  return Array.from({ length: pairCount }, (_, i) => pairKey(ids[2 * i], ids[2 * i + 1]));
}

/** A list of pairs that allocates nothing. No scene that lists its pairs has eight for each body. */
export class PairList {
  constructor(bodyCount) {
    this.ids = new Uint32Array(16 * bodyCount);
    this.count = 0;
  }

  push(a, b) {
    this.ids[2 * this.count] = a;
    this.ids[2 * this.count++ + 1] = b;
  }

  keys() {
    return pairKeys(this.ids, this.count);
  }
}

/** A contender whose `run(pairs, tick)` lists pairs. */
export function listing(bodyCount, run) {
  const pairs = new PairList(bodyCount);
  return {
    run(tick) {
      pairs.count = 0;
      run(pairs, tick);
    },
    read: () => ({ pairs: pairs.keys() }),
  };
}

/** A contender whose `run(values, tick)` fills an array of numbers. */
export function filling(length, run) {
  const values = new Float64Array(length);
  return { run: (tick) => run(values, tick), read: () => ({ values }) };
}

/** In place of a time or a depth. */
export const MISS = -1;

/** One checksum for each row of an image, over the columns where `isSolid(x, y)`. */
export function rowSums({ width, height }, isSolid) {
  return Float64Array.from({ length: height }, (_, y) => {
    let sum = 0;
    for (let x = 0; x < width; x++) if (isSolid(x, y)) sum += (x + 1) ** 2;
    return sum;
  });
}
