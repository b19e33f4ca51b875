// The rules of falling blocks and Sokoban, played in Node.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../../web/art/pixels.js";
import { COLUMNS, createGame as createBlocks, dealer, PIECES, ROWS } from "../../web/games/blocks/rules.js";
import { LEVELS } from "../../web/games/sokoban/levels.js";
import { CRATE, createGame as createSokoban } from "../../web/games/sokoban/rules.js";
import { STEPS, solve } from "./solve.js";

const [BAR, SQUARE] = PIECES;
const filled = ({ well }) =>
  Array.from({ length: COLUMNS * ROWS }, (_, at) => well.get(at % COLUMNS, Math.floor(at / COLUMNS))).filter(
    Boolean,
  );

test("full rows clear, score, and let the rows above come down", () => {
  const game = createBlocks(() => SQUARE);
  for (const column of [0, 0, 2, 4, 6, 8]) {
    assert.ok(game.move(column - game.column, 0));
    game.drop();
  }
  assert.equal(game.lines, 2);
  assert.equal(game.score, 300 + 2 * (5 * 18 + 16));
  assert.equal(filled(game).length, 4);
  assert.equal(game.well.get(0, ROWS - 1), SQUARE.kind);
});

test("a piece stops at the wall, and kicks off it to turn", () => {
  const game = createBlocks(() => BAR);
  assert.ok(game.turn());
  let steps = 0;
  while (game.move(-1, 0)) steps++;
  assert.equal(steps, 5);
  assert.ok(game.turn());
  assert.deepEqual(game.piece.cells.map((cell) => game.column + cell.column).sort(), [0, 1, 2, 3]);
});

test("a piece slid on to a ledge has half a second there, however long it had been falling", () => {
  for (const fallen of [1, 29, 41]) {
    const game = createBlocks(() => SQUARE);
    game.well.set(5, 2, BAR.kind);
    for (let ticks = 0; ticks < fallen; ticks++) game.tick();
    assert.ok(game.move(1, 0));
    for (let ticks = 0; ticks < 29; ticks++) game.tick();
    assert.equal(filled(game).length, 1);
    game.tick();
    assert.equal(filled(game).length, 5);
  }
});

test("left alone, pieces fall and pile up until the game is over, and no block is lost", () => {
  let dealt = 0;
  const deal = dealer(seeded(1));
  const game = createBlocks(() => ++dealt && deal());
  for (let ticks = 0; ticks < 20_000 && !game.over; ticks++) game.tick();
  assert.ok(game.over);
  assert.equal(filled(game).length, (dealt - 2) * 4);
});

test("every seven pieces are the seven kinds", () => {
  const deal = dealer(seeded(2));
  for (let round = 0; round < 5; round++) assert.equal(new Set(PIECES.map(deal)).size, 7);
});

test("every Sokoban level can be won, takes longer than the last, and undoes to its start", () => {
  let previous = 0;
  for (const plan of LEVELS) {
    const solution = solve(plan);
    assert.ok(solution.length > previous);
    previous = solution.length;
    const game = createSokoban(plan);
    const picture = () => [
      { ...game.keeper },
      plan.map((text, row) => [...text].map((_, column) => game.store.get(column, row))),
    ];
    const start = picture();
    for (const name of solution) {
      assert.ok(game.goalsLeft() > 0);
      assert.ok(game.walk(...STEPS[name]));
    }
    assert.equal(game.goalsLeft(), 0);
    for (let move = 0; move <= solution.length; move++) game.undo();
    assert.deepEqual(picture(), start);
  }
});

test("the keeper passes no wall, and pushes a crate into neither a wall nor another crate", () => {
  const game = createSokoban(["#######", "#$@$$.#", "#######"]);
  for (const step of Object.values(STEPS)) assert.equal(game.walk(...step), false);
  assert.deepEqual(game.keeper, { column: 2, row: 1 });
  for (const column of [1, 3, 4]) assert.equal(game.store.get(column, 1), CRATE);
});
