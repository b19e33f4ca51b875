// Boxes that walk and fall through a tile map.

/**
 * A walled map of 16 px tiles, with four cells in a hundred solid, and walkers a little smaller than a tile. They
 * go 2 px along and 3 down each frame, and turn round now and then.
 */
export function walkersOnTiles({ random, count, columns }) {
  const side = 16;
  const isEdge = (index) => index === 0 || index === columns - 1;
  const cells = Uint8Array.from({ length: columns * columns }, (_, i) =>
    isEdge(i % columns) || isEdge(Math.floor(i / columns)) || random() < 0.04 ? 1 : 0,
  );
  const starts = new Float64Array(2 * count);
  for (let i = 0; i < count; ) {
    const [column, row] = [random.int(1, columns - 2), random.int(1, columns - 2)];
    if (cells[row * columns + column]) continue;
    starts.set([side * column + random.range(0.1, 3.9), side * row + random.range(0.1, 1.9)], 2 * i++);
  }
  const phases = Array.from({ length: count }, () => random.int(0, 119));
  const frames = Array.from({ length: 120 }, (_, frame) =>
    Float64Array.from({ length: 2 * count }, (_, k) =>
      k % 2 ? 3 : (frame + phases[k >> 1]) % 120 < 60 ? 2 : -2,
    ),
  );
  const movesAt = (tick) => frames[tick % frames.length];
  return { columns, side, cells, width: 12, height: 14, count, starts, movesAt, checkTicks: [9] };
}
