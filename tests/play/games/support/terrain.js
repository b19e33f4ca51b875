// Builds one level, written as rows of letters, in each of the four ways that games build levels.

export const TERRAINS = ["tiles", "boxes", "segments", "pixels"];
export const TILE = 16;
export const ORIGIN = { x: 0, y: 0 };
export const CENTRED = { anchor: { x: 0.5, y: 0.5 } };
export const UP = { x: 0, y: -1 };

/** Clockwise on the screen. Any other letter is open air, and "-" is a one-way ledge. */
const OUTLINES = {
  "#": [0, 0, 16, 0, 16, 16, 0, 16],
  "/": [0, 16, 16, 0, 16, 16],
  L: [0, 0, 16, 16, 0, 16],
  // Corners of a ceiling.
  F: [0, 0, 16, 0, 0, 16],
  7: [0, 0, 16, 0, 16, 16],
  // "12" rises by one tile in two, and "34" falls.
  1: [0, 16, 16, 8, 16, 16],
  2: [0, 8, 16, 0, 16, 16, 0, 16],
  3: [0, 0, 16, 8, 16, 16, 0, 16],
  4: [0, 8, 16, 16, 0, 16],
  // A low step.
  _: [0, 13, 16, 13, 16, 16, 0, 16],
};
const LETTERS = [...Object.keys(OUTLINES), "-"];

/** The top left corner of each cell that holds one of `letters`. */
export function cellsOf(rows, letters) {
  return rows.flatMap((text, row) =>
    [...text].flatMap((letter, column) =>
      letters.includes(letter) ? [{ letter, x: TILE * column, y: TILE * row }] : [],
    ),
  );
}

/** The rows inside a wall one tile thick. */
export function walled(rows) {
  const wall = "#".repeat(rows[0].length + 2);
  return [wall, ...rows.map((row) => `#${row}#`), wall];
}

export const sizeOf = (rows) => ({ width: TILE * rows[0].length, height: TILE * rows.length });

function tileShapes({ box, polygon }, rows) {
  const used = Object.keys(OUTLINES).filter((letter) => rows.some((row) => row.includes(letter)));
  return new Map(
    used.map((letter) => [letter, letter === "#" ? box(TILE, TILE) : polygon(OUTLINES[letter])]),
  );
}

const solidCells = (rows) => cellsOf(rows, Object.keys(OUTLINES));

/** The edges of the cells, without those that two cells share. */
function exposedEdges(rows) {
  const edges = new Map();
  for (const { letter, x, y } of solidCells(rows)) {
    const outline = OUTLINES[letter];
    const corner = (k) => ({ x: x + outline[k % outline.length], y: y + outline[(k + 1) % outline.length] });
    for (let k = 0; k < outline.length; k += 2) {
      const [from, to] = [corner(k), corner(k + 2)];
      if (!edges.delete(JSON.stringify([to, from]))) edges.set(JSON.stringify([from, to]), [from, to]);
    }
  }
  return [...edges.values()];
}

/** Each gives a list of `[shape, pose]`. */
const BUILDS = {
  tiles(hittest, rows) {
    const tiles = {};
    for (const [letter, shape] of tileShapes(hittest, rows)) {
      if (letter !== "#") tiles[LETTERS.indexOf(letter) + 1] = shape;
    }
    if (cellsOf(rows, "-").length > 0) tiles[LETTERS.length] = { shape: hittest.box(TILE, 4), oneWay: UP };
    const cells = [...rows.join("")].map((letter) => LETTERS.indexOf(letter) + 1);
    return [
      [hittest.grid({ columns: rows[0].length, rows: rows.length, cellWidth: TILE, cells, tiles }), ORIGIN],
    ];
  },
  boxes(hittest, rows) {
    const shapes = tileShapes(hittest, rows);
    return solidCells(rows).map((cell) => [shapes.get(cell.letter), cell]);
  },
  segments: ({ segment }, rows) => exposedEdges(rows).map(([from, to]) => [segment(from, to), ORIGIN]),
  pixels(hittest, rows) {
    const { width, height } = sizeOf(rows);
    const picture = hittest.emptyMask(width, height);
    for (const [shape, cell] of BUILDS.boxes(hittest, rows)) picture.fill(shape, cell);
    return [[picture, ORIGIN]];
  },
};

export function addTerrain(hittest, world, rows, terrain, layer) {
  for (const [shape, pose] of BUILDS[terrain](hittest, rows)) world.add(shape, pose, { static: true, layer });
  if (terrain === "tiles") return;
  const ledge = terrain === "segments" ? hittest.segment(ORIGIN, { x: TILE, y: 0 }) : hittest.box(TILE, 4);
  for (const cell of cellsOf(rows, "-")) world.add(ledge, cell, { static: true, layer, oneWay: UP });
}

/** Takes away the pixels, tiles or bodies of a layer that a shape overlaps. */
export function dig(world, layer, shape, pose) {
  for (const body of world.query(shape, pose, { collidesWith: layer })) {
    const ground = body.shape;
    if (ground.kind === "mask") ground.erase(shape, pose);
    else if (ground.kind !== "grid") world.remove(body);
    else for (const { column, row } of ground.cellsHit(shape, pose)) ground.set(column, row, 0);
  }
}
