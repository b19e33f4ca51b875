// Sokoban: its controls and its picture.
/** @import { Pixels } from "hittest" */
/** @import { Scene, Stage } from "../../stage/stage.js" */
import { drawSprite } from "../../art/draw.js";
import { ink } from "../../art/palette.js";
import { hash, mirrored, paint, sprite } from "../../art/pixels.js";
import { bricks, crate, letters } from "../../art/sprites.js";
import { counted } from "../../page/words.js";
import { arcade } from "../arcade.js";
import { LEVELS } from "./levels.js";
import { loadProgress, nextUnsolved, saveProgress } from "./progress.js";
import { CRATE, createGame, WALL } from "./rules.js";

/** CSS pixels that a finger travels for one step. */
const SWIPE = 28;

const FLOOR = paint(16, 16, (x, y) =>
  x === 15 || y === 15 ? "#171a36" : hash(x, y) > 0.93 ? "#272b54" : "#1f2346",
);
const MARK = paint(16, 16, (x, y) =>
  [3, 4].includes(Math.abs(x - 7.5) + Math.abs(y - 7.5)) ? ink.green : null,
);
const DONE = paint(16, 16, (x, y) => (Math.min(x, y, 15 - x, 15 - y) === 0 ? ink.green : `${ink.green}70`));
const KEEPER = sprite(
  mirrored([
    "....ggg",
    "...gggw",
    "..GGGGG",
    "...ffff",
    "...fkff",
    "...ffff",
    "....ffR",
    "..rrCrr",
    ".rrrCCC",
    ".rRCCCC",
    ".ffCCCB",
    "...CCCC",
    "...BBB.",
    "..sss..",
  ]),
  letters,
);

/** @param {Stage} stage @returns {Scene} */
export default function (stage) {
  const { panel } = stage;
  let { level } = loadProgress();
  let game = createGame(LEVELS[level]);
  /** How much of the last step is still to be shown, from 1 down to 0. */
  let lag = 0;

  /** @param {number} index */
  function open(index) {
    level = index;
    picker.selectedIndex = level;
    game = createGame(LEVELS[level]);
    saveProgress({ level });
  }

  function startOver() {
    saveProgress({ solved: new Set() });
    open(0);
  }

  function celebrate() {
    const solved = new Set(loadProgress().solved).add(level);
    const next = nextUnsolved({ level, solved });
    saveProgress({ level: next ?? level, solved });
    const detail = `Level ${level + 1} in ${counted(game.moves.length, "move")}.`;
    if (next === undefined) cabinet.halt("All done!", detail, "Start over", startOver);
    else cabinet.halt("Solved!", detail, "Next level", () => open(next));
  }

  /** @param {number} dx @param {number} dy */
  function walk(dx, dy) {
    if (game.goalsLeft() === 0 || !game.walk(dx, dy)) return;
    lag = 1;
    if (game.goalsLeft() === 0) celebrate();
  }

  function undo() {
    game.undo();
    lag = 0;
  }

  const cabinet = arcade(stage, {
    Left: { keys: ["arrowleft", "a"], pad: "←", repeat: 8, press: () => walk(-1, 0) },
    Up: { keys: ["arrowup", "w"], pad: "↑", repeat: 8, press: () => walk(0, -1) },
    Down: { keys: ["arrowdown", "s"], pad: "↓", repeat: 8, press: () => walk(0, 1) },
    Right: { keys: ["arrowright", "d"], pad: "→", repeat: 8, press: () => walk(1, 0) },
    Undo: { keys: ["z", "backspace"], repeat: 6, press: undo },
    Restart: { keys: ["r"], press: () => open(level) },
  });
  /** @param {() => void} action */
  const thenPlay = (action) => () => {
    action();
    cabinet.resume();
  };
  const names = LEVELS.map((_, index) => `Level ${index + 1}`);
  const picker = panel.select(
    "Warehouse",
    names,
    names[level],
    thenPlay(() => open(picker.selectedIndex)),
  );
  panel.button("Undo", thenPlay(undo));
  panel.button(
    "Restart",
    thenPlay(() => open(level)),
  );
  const [showMoves, showLeft, showSolved] = ["Moves", "Crates to place", "Solved"].map((name) =>
    panel.readout(name, 3),
  );

  // A swipe makes one step, however long it is.
  stage.onPress((start) => {
    let stepped = false;
    return {
      move({ x, y }) {
        const [dx, dy] = [x - start.x, y - start.y];
        if (stepped || Math.hypot(dx, dy) < SWIPE * stage.unit) return;
        stepped = true;
        if (Math.abs(dx) > Math.abs(dy)) walk(Math.sign(dx), 0);
        else walk(0, Math.sign(dy));
      },
    };
  });

  return {
    update() {
      cabinet.update();
      lag = Math.max(0, lag - 1 / 6);
    },
    preview() {
      level = 4;
      game = createGame(LEVELS[level]);
    },
    draw(pen) {
      const { store, keeper, goals, moves } = game;
      const size = 16 * Math.floor(Math.min(stage.width / store.columns, stage.height / store.rows) / 16);
      const { dx, dy, pushed } = moves.at(-1) ?? { dx: 0, dy: 0, pushed: false };
      /** @param {Pixels} image @param {{ column: number, row: number }} cell */
      const put = (image, { column, row }, behind = 0) =>
        drawSprite(pen, image, {
          x: stage.width / 2 + (column - dx * behind - (store.columns - 1) / 2) * size,
          y: stage.height / 2 + (row - dy * behind - (store.rows - 1) / 2) * size,
          scale: size / 16,
        });
      const cells = LEVELS[level].flatMap((text, row) =>
        [...text].flatMap((letter, column) =>
          letter === "_" ? [] : { column, row, value: store.get(column, row) },
        ),
      );
      for (const cell of cells) put(cell.value === WALL ? bricks : FLOOR, cell);
      for (const goal of goals) put(MARK, goal);
      for (const cell of cells.filter(({ value }) => value === CRATE)) {
        const behind = pushed && cell.column === keeper.column + dx && cell.row === keeper.row + dy ? lag : 0;
        put(crate, cell, behind);
        if (goals.some(({ column, row }) => column === cell.column && row === cell.row))
          put(DONE, cell, behind);
      }
      put(KEEPER, keeper, lag);
      showMoves(moves.length);
      showLeft(game.goalsLeft());
      showSolved(`${loadProgress().solved.size} of ${LEVELS.length}`);
    },
  };
}
