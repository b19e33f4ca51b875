// Every game played in Chromium, by keyboard and by touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LEVELS } from "../../web/games/sokoban/levels.js";
import { DESKTOP, PHONE, useDemo } from "../demo/visitor.js";
import { STEPS, solve } from "./solve.js";

const visit = useDemo();
const curtain = (page) => page.locator(".curtain:not([hidden])");

/** Keeps a key down until `done`. */
async function holdKey(visitor, key, what, done) {
  await visitor.page.keyboard.down(key);
  await visitor.until(what, done);
  await visitor.page.keyboard.up(key);
}

/** The mean position, in scene units, of the pixels of one colour below `top`. */
function locate(visitor, color, top = 0) {
  return visitor.canvas.evaluate(
    (canvas, { color, top, size }) => {
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const view = new DataView(data.buffer);
      const unit = size[0] / width;
      let [x, y, count] = [0, 0, 0];
      for (let at = Math.floor(top / unit) * width; at < data.length / 4; at++) {
        if (view.getUint32(at * 4) >>> 8 !== color) continue;
        x += at % width;
        y += Math.floor(at / width);
        count++;
      }
      return { x: (x / count) * unit, y: (y / count) * unit };
    },
    { color, top, size: visitor.size },
  );
}
/** Colours that only the rocket's cockpit, low on the screen, and the miner's face have. */
const [BLUE, FACE] = [0x3f8cff, 0xffc9a0];

test("falling blocks by keyboard: waits, moves, repeats, pauses, ends and starts again", () =>
  visit("blocks", DESKTOP, async (visitor, page) => {
    await visitor.press("ArrowLeft");
    assert.equal(await visitor.number("Column"), 4);
    await visitor.press("Enter", "ArrowRight");
    assert.equal(await visitor.number("Column"), 5);
    await holdKey(
      visitor,
      "ArrowLeft",
      "reaching the wall",
      async () => (await visitor.number("Column")) === 1,
    );
    await visitor.press("Escape", "Space");
    assert.match(await curtain(page).textContent(), /Paused/);
    assert.equal(await visitor.number("Score"), 0);
    await visitor.press("Enter");
    await visitor.until("the well filling", async () => {
      await visitor.press("Space");
      return curtain(page).isVisible();
    });
    assert.match(await curtain(page).textContent(), /Game over[1-9]\d* points/);
    await visitor.click("Play again");
    assert.equal(await visitor.number("Score"), 0);
  }));

test("falling blocks by touch", () =>
  visit("blocks", PHONE, async (visitor) => {
    await visitor.click("Play");
    await visitor.hold("Left", () =>
      visitor.until("the wall", async () => (await visitor.number("Column")) === 1),
    );
    await visitor.click("Drop");
    assert.ok((await visitor.number("Score")) > 0);
    assert.equal(await visitor.number("Column"), 4);
  }));

test("Sokoban by keyboard: undoes, restarts, and is won level by level", () =>
  visit("sokoban", DESKTOP, async (visitor, page) => {
    await visitor.press("ArrowRight", "ArrowRight", "ArrowRight");
    assert.deepEqual([await visitor.number("Moves"), await visitor.number("Crates to place")], [3, 1]);
    await visitor.press("z");
    assert.deepEqual([await visitor.number("Moves"), await visitor.number("Crates to place")], [2, 2]);
    await visitor.click("Restart");
    for (const [index, plan] of LEVELS.slice(0, 3).entries()) {
      const solution = solve(plan);
      await visitor.press(...solution.map((name) => `Arrow${name}`));
      assert.match(
        await curtain(page).textContent(),
        new RegExp(`Level ${index + 1} in ${solution.length} moves`),
      );
      await visitor.press("Enter");
    }
    assert.equal(await page.getByLabel("Warehouse").inputValue(), "Level 4");
  }));

test("Sokoban by swipes and touch buttons", () =>
  visit("sokoban", PHONE, async (visitor, page) => {
    const [first, ...rest] = solve(LEVELS[0]);
    await visitor.click(first);
    for (const [dx, dy] of rest.map((name) => STEPS[name])) {
      await visitor.drag([288, 224], [288 + dx * 90, 224 + dy * 90]);
    }
    assert.match(await curtain(page).textContent(), /Solved/);
  }));

test("the shooter by keyboard: 10,000 bullets, a ship that flies and a shield that drains", () =>
  visit("shooter", DESKTOP, async (visitor) => {
    await visitor.press("Enter");
    await holdKey(
      visitor,
      "ArrowLeft",
      "flying left",
      async () => (await locate(visitor, BLUE, 450)).x < 330,
    );
    await visitor.until("a full sky", async () => (await visitor.number("Bullets")) === 10_000);
    await visitor.drag([360, 540], [360, 100]);
    await visitor.until("damage", async () => (await visitor.number("Shield")) < 100);
  }));

test("the shooter by touch: the ship moves as far as the finger does", () =>
  visit("shooter", PHONE, async (visitor) => {
    await visitor.click("Play");
    await visitor.drag([100, 300], [200, 300], [300, 300]);
    assert.ok(Math.abs((await locate(visitor, BLUE, 450)).x - 560) < 8);
  }));

test("Crater by keyboard: the miner walks, flies and digs", () =>
  visit("crater", DESKTOP, async (visitor) => {
    const ground = await visitor.number("Ground pixels");
    await visitor.press("Enter");
    assert.ok((await locate(visitor, FACE)).x < 35);
    await holdKey(visitor, "d", "walking", async () => (await locate(visitor, FACE)).x > 45);
    const { y } = await locate(visitor, FACE);
    await holdKey(visitor, "Space", "flying", async () => (await locate(visitor, FACE)).y < y - 15);
    await holdKey(
      visitor,
      "x",
      "a crater",
      async () => (await visitor.number("Ground pixels")) < ground - 100,
    );
  }));

test("Crater by touch: the buttons walk, and a tap fires", () =>
  visit("crater", PHONE, async (visitor) => {
    const ground = await visitor.number("Ground pixels");
    await visitor.click("Play");
    await visitor.hold("Right", () =>
      visitor.until("walking", async () => (await locate(visitor, FACE)).x > 45),
    );
    await visitor.drag([100, 220]);
    await visitor.until("a crater", async () => (await visitor.number("Ground pixels")) < ground - 100);
  }));

test("the lab scores each method, feels speed under the swept judge, and caps the slowest method", () =>
  visit("lab", DESKTOP, async (visitor, page) => {
    const errors = async (name) => {
      const cells = () => page.getByRole("row", { name }).getByRole("cell").allTextContents();
      await visitor.until(`figures for ${name}`, async () => (await cells())[0] !== "–");
      return (await cells()).slice(2).map((text) => Number(text) > 0);
    };
    await visitor.slide("Speed", 0);
    await visitor.slide("Objects", 300);
    assert.deepEqual(await errors("Grid"), [true, true]);
    assert.deepEqual(await errors("Box"), [true, false]);
    assert.deepEqual(await errors("Pixel"), [false, false]);
    assert.deepEqual(await errors("Combined"), [false, false]);
    await visitor.choose("Swept");
    await visitor.slide("Speed", 30);
    assert.deepEqual(await errors("Combined"), [false, true]);

    await visitor.choose("Each frame");
    await visitor.slide("Objects", 1500);
    await visitor.choose("Pixel");
    assert.equal(await page.getByRole("slider", { name: "Objects" }).inputValue(), "1000");
    assert.match(await page.getByRole("alert").textContent(), /stops at 1000 objects/);
  }));
