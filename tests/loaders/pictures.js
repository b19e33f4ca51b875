// Compares what a renderer drew with what collides. Runs in Node and in a page.

/**
 * Counts the drawn pixels, and lists the pixels where nothing within `slack` of the centre collides as drawn.
 * `isDrawn` gets a pixel's RGBA and may return undefined for one that settles nothing.
 */
export function compare({ width, height, data }, isDrawn, collides, slack) {
  const nudges = [0, -slack, slack].flatMap((dx) => [0, -slack, slack].map((dy) => [dx, dy]));
  const wrong = [];
  let drawn = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = 4 * (y * width + x);
      const expected = isDrawn(data[at], data[at + 1], data[at + 2], data[at + 3]);
      if (expected === undefined) continue;
      if (expected) drawn++;
      const agrees = ([dx, dy]) => collides({ x: x + 0.5 + dx, y: y + 0.5 + dy }) === expected;
      if (!nudges.some(agrees)) wrong.push(`${x},${y}`);
    }
  }
  return { drawn, wrong };
}
