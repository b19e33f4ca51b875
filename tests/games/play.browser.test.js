// Every game played in Chromium, by keyboard and by touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LEVELS } from "../../web/games/sokoban/levels.js";
import { DESKTOP, PHONE, useDemo } from "../demo/visitor.js";
import { STEPS, solve } from "./solve.js";

const visit = useDemo();
const curtain = (page) => page.locator(".curtain:not([hidden])");

/** Colours that only the rocket's cockpit, low on the screen, and the miner's face have. */
const [BLUE, FACE] = ["#3f8cff", "#ffc9a0"];

test("falling blocks by keyboard: waits, moves, repeats, pauses, ends and starts again", () =>
  visit("blocks", DESKTOP, async (visitor, page) => {
    await visitor.press("ArrowLeft");
    assert.equal(await visitor.number("Column"), 4);
    await visitor.press("Enter", "ArrowRight");
    assert.equal(await visitor.number("Column"), 5);
    await visitor.holdKey(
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
    await visitor.holdKey(
      "ArrowLeft",
      "flying left",
      async () => (await visitor.locate(BLUE, { top: 450 })).x < 330,
    );
    await visitor.until("a full sky", async () => (await visitor.number("Bullets")) === 10_000);
    await visitor.drag([360, 540], [360, 100]);
    await visitor.until("damage", async () => (await visitor.number("Shield")) < 100);
  }));

test("the shooter by touch: the ship moves as far as the finger does", () =>
  visit("shooter", PHONE, async (visitor) => {
    await visitor.click("Play");
    await visitor.drag([100, 300], [200, 300], [300, 300]);
    assert.ok(Math.abs((await visitor.locate(BLUE, { top: 450 })).x - 560) < 8);
  }));

test("Crater by keyboard: the miner walks, flies and digs", () =>
  visit("crater", DESKTOP, async (visitor) => {
    const ground = await visitor.number("Ground pixels");
    await visitor.press("Enter");
    assert.ok((await visitor.locate(FACE)).x < 35);
    await visitor.holdKey("d", "walking", async () => (await visitor.locate(FACE)).x > 45);
    const { y } = await visitor.locate(FACE);
    await visitor.holdKey("Space", "flying", async () => (await visitor.locate(FACE)).y < y - 15);
    await visitor.holdKey(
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
      visitor.until("walking", async () => (await visitor.locate(FACE)).x > 45),
    );
    await visitor.drag([100, 220]);
    await visitor.until("a crater", async () => (await visitor.number("Ground pixels")) < ground - 100);
  }));

for (const [how, device] of Object.entries({ key: DESKTOP, button: PHONE })) {
  test(`Crater's rewind ${how} fills a crater again, in the count and in the picture, from behind the curtain`, () =>
    visit("crater", device, async (visitor) => {
      const ground = () => visitor.number("Ground pixels");
      const grass = async () => (await visitor.locate("#3ddc84")).count;
      const before = [await ground(), await grass()];
      await visitor.click("Play");
      await visitor.drag([60, 220]);
      await visitor.until("a crater", async () => (await grass()) < before[1] - 40);
      await visitor.click("Pause");
      const undone = async () => {
        if ((await ground()) !== before[0]) return false;
        // The shell is now back in the air, and would dig again. Go on to before it was fired.
        await visitor.frames(30);
        return true;
      };
      if (device.hasTouch) await visitor.hold("Rewind", () => visitor.until("the ground mending", undone));
      else await visitor.holdKey("r", "the ground mending", undone);
      // Debris hides some grass until it fades.
      await visitor.until("the grass coming back", async () => Math.abs((await grass()) - before[1]) < 5);
      await visitor.frames(30);
      assert.equal(await ground(), before[0]);
    }));
}

test("a ship that dies under a moving finger starts the next game in its usual place", () =>
  visit("shooter", { ...PHONE, deviceScaleFactor: 1 }, async (visitor, page) => {
    await visitor.click("Play");
    await visitor.holdAt([360, 540], async (slide) => {
      // Close under the middle foe, where the storm is thickest.
      await slide([360, 200]);
      await visitor.until("the shield going down", () => curtain(page).isVisible());
      await slide([100, 300]);
    });
    await visitor.click("Play again");
    await visitor.frames(3);
    assert.ok(Math.abs((await visitor.locate(BLUE, { top: 450 })).x - 360) < 8);
  }));

test("Sokoban remembers its level, and is all done only when every level is solved", () =>
  visit("sokoban", DESKTOP, async (visitor, page) => {
    const list = page.getByLabel("Warehouse");
    const win = (index) => visitor.press(...solve(LEVELS[index]).map((name) => `Arrow${name}`));
    await list.selectOption("Level 6");
    await page.reload();
    await visitor.open("sokoban");
    assert.equal(await list.inputValue(), "Level 6");
    for (const index of [5, 0, 1, 2, 3]) {
      await win(index);
      assert.match(await curtain(page).textContent(), /^Solved!/);
      await visitor.press("Enter");
    }
    await page.reload();
    await visitor.open("sokoban");
    assert.equal(await visitor.read("Solved"), "5 of 6");
    await win(4);
    assert.match(await curtain(page).textContent(), /^All done!/);
  }));

test("Sokoban in two tabs keeps the levels that each has solved", () =>
  visit("sokoban", DESKTOP, async (first, page) => {
    const win = async (visitor, index) => {
      await visitor.page.bringToFront();
      await visitor.page.getByLabel("Warehouse").selectOption(`Level ${index + 1}`);
      await visitor.press(...solve(LEVELS[index]).map((name) => `Arrow${name}`));
    };
    const solved = (visitor, count) =>
      visitor.until(`${count} solved`, async () => (await visitor.number("Solved")) === count);
    const second = await first.newTab("sokoban");
    await win(first, 0);
    await second.page.bringToFront();
    await solved(second, 1);
    await second.click("Restart");
    await win(second, 1);
    await solved(second, 2);
    await second.page.close();
    await page.reload();
    await first.open("sokoban");
    await solved(first, 2);
  }));
