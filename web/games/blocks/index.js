// Falling blocks: its controls and its picture.
/** @import { Scene, Stage } from "../../stage/stage.js" */
/** @import { Piece } from "./rules.js" */
import { canvasOf, drawFrame, drawLabel } from "../../art/draw.js";
import { ink } from "../../art/palette.js";
import { paint, seeded } from "../../art/pixels.js";
import { bricks } from "../../art/sprites.js";
import { counted } from "../../page/words.js";
import { arcade } from "../arcade.js";
import { sparks } from "../sparks.js";
import { COLUMNS, createGame, dealer, ROWS } from "./rules.js";

const CELL = 24;
const WELL = { x: 40, y: 8, width: COLUMNS * CELL, height: ROWS * CELL };
const COLORS = [ink.cyan, ink.gold, ink.violet, ink.blue, ink.orange, ink.green, ink.red];
const BEVEL = paint(12, 12, (x, y) => {
  if (x === 11 || y === 11) return ink.deep;
  if (x === 10 || y === 10) return "#00000050";
  if (x === 0 || y === 0 || (x + y < 6 && Math.min(x, y) === 2)) return "#ffffff90";
  return null;
});

/** @param {CanvasRenderingContext2D} pen @param {number} kind @param {number} column @param {number} row */
function drawBlock(pen, kind, column, row) {
  const [x, y] = [WELL.x + column * CELL, WELL.y + row * CELL];
  pen.fillStyle = kind ? COLORS[kind - 1] : ink.line;
  if (!kind) return pen.fillRect(x + CELL / 2 - 1, y + CELL / 2 - 1, 2, 2);
  pen.fillRect(x, y, CELL, CELL);
  pen.drawImage(canvasOf(BEVEL), x, y, CELL, CELL);
}

/** @param {CanvasRenderingContext2D} pen @param {Piece} piece @param {number} column @param {number} row */
function drawPiece(pen, { kind, cells }, column, row) {
  for (const cell of cells) drawBlock(pen, kind, column + cell.column, row + cell.row);
}

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const debris = sparks(8, 0.25);
  const newGame = (random = Math.random) =>
    createGame(dealer(random), (row) => {
      for (let column = 0; column < COLUMNS; column++) {
        const at = { x: WELL.x + (column + 0.5) * CELL, y: WELL.y + (row + 0.5) * CELL };
        debris.burst(at, 6, 4, [COLORS[game.well.get(column, row) - 1], ink.paper]);
      }
    });
  let game = newGame();

  /** Wraps a move that may end the game. @param {() => void} move */
  const checked = (move) => () => {
    move();
    if (!game.over) return;
    cabinet.halt(
      "Game over",
      `${counted(game.score, "point")}, ${counted(game.lines, "line")}.`,
      "Play again",
      () => {
        game = newGame();
      },
    );
  };
  const cabinet = arcade(
    stage,
    {
      Left: { keys: ["arrowleft", "a"], pad: "←", repeat: 3, press: () => game.move(-1, 0) },
      Right: { keys: ["arrowright", "d"], pad: "→", repeat: 3, press: () => game.move(1, 0) },
      Lower: { keys: ["arrowdown", "s"], pad: "↓", repeat: 2, press: () => game.lower() },
      Turn: { keys: ["arrowup", "w"], pad: "Turn", press: () => game.turn() },
      Drop: { keys: [" "], pad: "Drop", press: checked(() => game.drop()) },
    },
    checked(() => game.tick()),
  );
  cabinet.halt("Falling blocks", "Fill a row to clear it.", "Play");
  const [showScore, showLines, showColumn] = ["Score", "Lines", "Column"].map((name) =>
    stage.panel.readout(name),
  );

  return {
    update() {
      cabinet.update();
      debris.update();
    },
    preview() {
      game = newGame(seeded(3));
      for (let piece = 0; piece < 11; piece++) {
        if (piece % 3 === 2) game.turn();
        game.move([-3, 0, 4, 2, -2, 4, -3][piece % 7], 0);
        game.drop();
      }
    },
    draw(pen) {
      for (let y = -24; y < stage.height; y += 32) {
        for (let x = 8; x < WELL.x + WELL.width + 32; x += 32) pen.drawImage(canvasOf(bricks), x, y, 32, 32);
      }
      pen.fillStyle = ink.deep;
      pen.fillRect(WELL.x, 0, WELL.width, WELL.y + WELL.height);
      for (let row = 0; row < ROWS; row++) {
        for (let column = 0; column < COLUMNS; column++)
          drawBlock(pen, game.well.get(column, row), column, row);
      }
      pen.globalAlpha = 0.25;
      drawPiece(pen, game.piece, game.column, game.row + game.room());
      pen.globalAlpha = 1;
      drawPiece(pen, game.piece, game.column, game.row);

      drawLabel(pen, "next", 400, 36);
      drawFrame(pen, { x: 340, y: 56, width: 120, height: 96 }, ink.line);
      drawPiece(pen, game.next, 15 - game.next.size / 2, game.next.size === 4 ? 2.5 : 3);
      const figures = { score: game.score, lines: game.lines, level: game.level() };
      for (const [index, [name, value]] of Object.entries(figures).entries()) {
        drawLabel(pen, name, 400, 210 + index * 96);
        drawLabel(pen, String(value), 400, 244 + index * 96, { size: 4, color: ink.paper });
      }
      debris.draw(pen);
      showScore(game.score);
      showLines(game.lines);
      showColumn(game.column + Math.min(...game.piece.cells.map((cell) => cell.column)) + 1);
    },
  };
}
