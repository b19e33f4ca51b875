// The nine examples, driven in Chromium: what dims, and when.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ink } from "../../web/art/palette.js";
import { DESKTOP, PAUSED, PHONE, useDemo } from "./visitor.js";

const visit = useDemo();
const RING = { Ring: [420, 85] };
const BLUE = { "Blue ball": [375, 140] };

/** Drags a thing from place to place, and checks what is dim at each. */
async function tour(visitor, things, start, stops) {
  let from = start;
  for (const [to, ...dim] of stops) {
    await visitor.drag(from, to);
    await visitor.expectDim(things, ...dim);
    from = to;
  }
}

for (const [how, device] of [
  ["mouse", DESKTOP],
  ["touch", PHONE],
]) {
  test(`example 1 by ${how}: boxes hit too early, the point too late, and exact on time`, () =>
    visit("example-1", device, async (visitor) => {
      const things = { "Blue ball": [120, 310], "Framed ball": [340, 310], Moon: [650, 280] };
      const [corner, hollow, rim] = [
        [250, 210],
        [560, 280],
        [120, 210],
      ];
      await tour(
        visitor,
        things,
        [340, 90],
        [
          [corner, "Framed ball"],
          [hollow, "Moon"],
          [rim, "Blue ball"],
        ],
      );
      await visitor.choose("Shape and point");
      await tour(visitor, things, rim, [[corner], [hollow], [[640, 220], "Moon"], [rim]]);
      await visitor.choose("Exact");
      await tour(visitor, things, rim, [[corner], [hollow], [[605, 280], "Moon"], [rim, "Blue ball"]]);
    }));
}

// The ball's radius is 50, and the band runs from 130 to 180 around (420, 240).
const [START, GRAZING, ON_BAND, INSIDE, GRAZING_INSIDE, CORNER] = [
  [100, 240],
  [200, 240],
  [265, 240],
  [420, 240],
  [330, 240],
  [230, 410],
];
const EXACT_RING = [
  [GRAZING, "Ring"],
  [ON_BAND, "Ring"],
  [GRAZING_INSIDE, "Ring"],
  [INSIDE],
  [CORNER],
  [START],
];

test("example 2 dims only once the ball's centre is on the band", () =>
  visit("example-2", DESKTOP, async (visitor) => {
    await tour(visitor, RING, START, [[GRAZING], [ON_BAND, "Ring"], [GRAZING_INSIDE], [INSIDE], [START]]);
    await visitor.choose("Exact");
    await tour(visitor, RING, START, EXACT_RING);
  }));

test("example 2-2 is always dim inside the ring", () =>
  visit("example-2-2", DESKTOP, async (visitor) => {
    await tour(visitor, RING, START, [[INSIDE, "Ring"], [CORNER, "Ring"], [START]]);
    await visitor.choose("Exact");
    await tour(visitor, RING, START, EXACT_RING);
  }));

test("example 4-2 dims exactly when the ball meets the band", () =>
  visit("example-4-2", DESKTOP, (visitor) => tour(visitor, RING, START, EXACT_RING)));

test("example 4 by keyboard: touching counts, and one pixel short does not", () =>
  visit("example-4", DESKTOP, async (visitor) => {
    const things = { "Blue ball": [150, 340], "Green ball": [360, 340], "Violet ball": [570, 340] };
    await visitor.canvas.focus();
    await visitor.press(...Array(11).fill("ArrowDown"));
    await visitor.expectDim(things, "Green ball");
    await visitor.press("Shift+ArrowUp");
    await visitor.expectDim(things);
    await tour(
      visitor,
      things,
      [360, 199],
      [
        [[255, 310], "Blue ball", "Green ball"],
        [[620, 230], "Violet ball"],
      ],
    );
  }));

for (const id of ["example-3", "example-4-3"]) {
  test(`${id}: red jumps the blue ball, and green is seen`, () =>
    visit(id, PAUSED, async (visitor) => {
      for (let frame = 1; frame <= 6; frame++) {
        await visitor.step(1);
        await visitor.expectDim(BLUE);
      }
      assert.equal(await visitor.read("Red ball"), "missed");
      assert.ok(
        (await visitor.brightness([295, 160])) > 240,
        "the trail shows red just before the blue ball",
      );
      assert.ok((await visitor.brightness([435, 160])) > 240, "and just after it");
      await visitor.step(11);
      await visitor.expectDim(BLUE, "Blue ball");
      assert.equal(await visitor.read("Green ball"), "hit");

      await visitor.slide("Red ball speed", 175);
      await visitor.step(2);
      await visitor.expectDim(BLUE, "Blue ball");
      assert.equal(await visitor.read("Red ball"), "hit");
    }));
}

for (const id of ["example-3", "example-5"]) {
  test(`${id}, exact: red is caught at any speed`, () =>
    visit(id, PAUSED, async (visitor) => {
      if (id === "example-3") await visitor.choose("Exact");
      for (const speed of [140, 275, 700]) {
        await visitor.slide("Red ball speed", speed);
        // The red ball starts at x = 15 and meets the blue one at x = 302.1.
        await visitor.step(Math.floor(287.1 / speed));
        await visitor.expectDim(BLUE);
        await visitor.step(1);
        await visitor.expectDim(BLUE, "Blue ball");
        assert.equal(await visitor.read("Red ball"), "hit");
        await visitor.step(2);
        assert.ok((await visitor.locate(ink.red, { bottom: 300 })).right < 315, "red stops, and has no twin");
      }
    }));
}

test("example 5-2 gives t1 and t2, and fires each event in its own frame", () =>
  visit("example-5-2", PAUSED, async (visitor) => {
    const state = () =>
      Promise.all(["t1", "t2", "Contact", "Separation"].map((label) => visitor.read(label)));
    const halfChord = Math.sqrt((54 + 12) ** 2 - 20 ** 2);
    const times = (frame) => [-1, 1].map((side) => ((350 + side * halfChord) / 20 - frame + 1).toFixed(2));
    await visitor.step(1);
    assert.deepEqual(await state(), [...times(1), "not yet", "not yet"]);
    await visitor.step(13);
    await visitor.expectDim(BLUE);
    assert.deepEqual(await state(), ["1.36", "7.64", "not yet", "not yet"]);
    await visitor.step(1);
    assert.deepEqual(await state(), [...times(15), "frame 15", "not yet"]);
    await visitor.step(3);
    await visitor.expectDim(BLUE, "Blue ball");
    assert.deepEqual(await state(), [...times(18), "frame 15", "not yet"]);
    await visitor.step(4);
    await visitor.expectDim(BLUE);
    assert.deepEqual(await state(), [...times(22), "frame 15", "frame 21"]);
  }));

test("a flight plays by itself, stands still when paused, and steps by one frame", () =>
  visit("example-5", PHONE, async (visitor) => {
    await visitor.until("a third frame", async () => (await visitor.number("Frame")) >= 3);
    await visitor.click("Pause");
    await visitor.click("Restart");
    await visitor.frames(20);
    assert.equal(await visitor.number("Frame"), 0);
    await visitor.click("Step");
    assert.equal(await visitor.number("Frame"), 1);
    await visitor.click("Play");
    await visitor.until("play going on", async () => (await visitor.number("Frame")) > 1);
  }));

test("Step stays under the pointer when Pause becomes Play, and as the readouts change", async () => {
  for (const [id, device] of [
    ["example-3", DESKTOP],
    ["example-5-2", PHONE],
    ["tunnelling", PHONE],
  ]) {
    await visit(id, device, async (visitor) => {
      await visitor.button("Step").scrollIntoViewIfNeeded();
      const place = await visitor.button("Step").boundingBox();
      await visitor.click("Step");
      for (let round = 0; round < 6; round++) {
        assert.deepEqual(await visitor.button("Step").boundingBox(), place, id);
        await visitor.step(4);
      }
    });
  }
});

test("example 1's text names a switch and a setting that the scene has", () =>
  visit("example-1", DESKTOP, async (_, page) => {
    const [group, setting] = (await page.locator(".lede").textContent()).match(/(?<=“).*?(?=”)/g);
    assert.ok(
      await page.getByRole("group", { name: group }).getByRole("radio", { name: setting }).isEnabled(),
    );
  }));

test("example 1's Flash switch is off while the answer is exact", () =>
  visit("example-1", DESKTOP, async (visitor, page) => {
    const boxes = page.getByRole("radio", { name: "Boxes" });
    await visitor.choose("Exact");
    assert.ok(await boxes.isDisabled());
    await visitor.choose("As Flash did it");
    assert.ok(await boxes.isEnabled());
  }));

test("example 5-2 shows an equation that t1 and t2 solve, and marks where its frame began", () =>
  visit("example-5-2", PAUSED, async (visitor) => {
    const numbers = async (label) => (await visitor.read(label)).match(/-?[\d.]+/g).map(Number);
    for (const [speed, frames] of [
      [20, 4],
      [135, 2],
    ]) {
      await visitor.slide("Green ball speed", speed);
      await visitor.step(frames);
      const [dx, v, dy, reach] = await numbers("Equation");
      const [middle, half, divisor] = await numbers("Roots");
      for (const [symbol, side] of [
        ["t1", -1],
        ["t2", 1],
      ]) {
        const t = await visitor.number(symbol);
        assert.ok(Math.abs(Math.hypot(dx + v * t, dy) - reach) < v / 100);
        assert.ok(Math.abs((middle + side * half) / divisor - t) < 0.01);
      }
      const ring = await visitor.locate(ink.paper, { right: 290, top: 184, bottom: 216 });
      assert.equal(365 + dx, 15 + speed * (frames - 1));
      assert.ok(Math.abs((ring.left + ring.right) / 2 - (365 + dx)) < 4);
    }
  }));

test("the Step after a flight's last frame goes back to its start", () =>
  visit("example-5", PAUSED, async (visitor) => {
    await visitor.slide("Green ball speed", 100);
    const frames = [];
    for (let click = 0; click < 5; click++) {
      await visitor.click("Step");
      frames.push(await visitor.number("Frame"));
    }
    assert.deepEqual(frames, [1, 2, 3, 0, 1]);
  }));
