// Rows for keeping bodies in step with an engine's sprites. The figure is one frame's update, without the step.
import { row } from "./row.js";

function following(engine, name, turning) {
  const title = `1,000 ${turning ? "turning" : "moving"} ${name} sprites, bound: one \`sync\``;
  return row(`${engine}-${turning ? "turning" : "moving"}`, title, {
    scene: ["sprites", { count: 1000, turning }],
    contender: "engines#bound",
    reference: "reference#pairs",
    settings: { engine },
    // Phaser needs a page.
    chromium: engine === "phaser",
    against: [{ name: "a plain `setPose` for each", contender: "engines#posed", atMost: 2 }],
  });
}

export const engines = [false, true].flatMap((turning) => [
  following("phaser", "Phaser 4", turning),
  following("pixi", "PixiJS 8", turning),
]);
