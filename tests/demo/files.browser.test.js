// The scene that takes a visitor's own images: good files, bad files and odd names.
import assert from "node:assert/strict";
import { test } from "node:test";
import { file, png, svg } from "./images.js";
import { DESKTOP, PHONE, useDemo } from "./visitor.js";

const visit = useDemo();

/** Both are shown 280 wide: sprite A around (190, 230), and sprite B around (520, 230). */
const [barBytes, haloBytes] = [
  png(28, 2, () => 255),
  png(28, 28, (x, y) => (Math.min(x, y, 27 - x, 27 - y) < 8 ? 100 : 255)),
];
const [bar, halo] = [file("bar.png", barBytes), file("halo.png", haloBytes)];
const BARE = [360, 440];
const message = (visitor) => visitor.page.locator(".stage [role=alert]").textContent();

/** Drops files at the end of a path over the stage, and waits until the page has something new to say. */
async function drop(visitor, files, ...path) {
  const words = () => visitor.page.locator(".stage").textContent();
  const before = await words();
  await visitor.dropFiles(files, ...(path.length ? path : [BARE]));
  await visitor.until("the drop being read", async () => (await words()) !== before);
  await visitor.frames(4);
}

const named = (visitor, label, name) =>
  visitor.until(`${name} as ${label}`, async () => (await visitor.read(label)).startsWith(name));

test("a drop loads however long the files were held over the stage, and opens no tab", () =>
  visit("your-sprites", DESKTOP, async (visitor, page) => {
    for (let moves = 1; moves <= 6; moves++) {
      const path = Array.from({ length: moves }, (_, index) => [200 + index * 30, 420]);
      await drop(visitor, moves % 2 ? [bar, halo] : [halo, bar], ...path);
      await named(visitor, "Sprite B", moves % 2 ? "halo" : "bar");
    }
    assert.equal(page.context().pages().length, 1);
    assert.equal(await page.locator(".dropping").count(), 0);
  }));

test("a file dropped on a sprite replaces that sprite, and both keep their relative size", () =>
  visit("your-sprites", DESKTOP, async (visitor) => {
    await drop(visitor, [bar], [520, 230]);
    await named(visitor, "Sprite B", "bar");
    await drop(
      visitor,
      [
        file(
          "dot.png",
          png(1, 1, () => 255),
        ),
      ],
      [520, 230],
    );
    assert.equal(await visitor.read("Sprite B"), "dot.png, 1 solid pixel");
    assert.match(await visitor.read("Sprite A"), /^comet/);
    await drop(visitor, [bar], [190, 230]);
    await named(visitor, "Sprite A", "bar");
    const widths = [];
    for (const half of [{ right: 360 }, { left: 360 }]) {
      const { left, right } = await visitor.locate("#ffffff", half);
      widths.push(Math.round((right - left) / 10));
    }
    assert.deepEqual(widths, [28, 1]);
  }));

test("every solid pixel can be seen, however clear or dark it is in the file", () =>
  visit("your-sprites", DESKTOP, async (visitor) => {
    await drop(visitor, [
      file(
        "black.png",
        png(28, 28, () => 255, 0),
      ),
      file(
        "faint.png",
        png(28, 28, (x) => Number(x < 14)),
      ),
    ]);
    await named(visitor, "Sprite B", "faint");
    const seen = async (x) => (await visitor.brightness([x, 300])) > 65;
    for (const [threshold, ...expected] of [
      [128, false, false],
      [1, true, false],
      [0, true, true],
    ]) {
      await visitor.slide("Alpha threshold", threshold);
      assert.deepEqual([await seen(180), await seen(444), await seen(588)], [true, ...expected]);
    }
  }));

test("a press on the faint part of a sprite drags that sprite, and leaves the other alone", () =>
  visit("your-sprites", DESKTOP, async (visitor) => {
    await drop(visitor, [bar, halo]);
    await named(visitor, "Sprite B", "halo");
    await visitor.drag([400, 340], [440, 340]);
    assert.ok(Math.abs((await visitor.locate("#ffffff", { right: 360 })).x - 190) < 2);
    assert.ok(Math.abs((await visitor.locate("#ffffff", { left: 360 })).x - 560) < 2);
  }));

test("an SVG loads, with or without a stated size", () =>
  visit("your-sprites", DESKTOP, async (visitor) => {
    await drop(visitor, [
      file("sized.svg", svg('width="40" height="20"')),
      file("free.svg", svg('viewBox="0 0 8 8"')),
    ]);
    await named(visitor, "Sprite B", "free");
    assert.equal(await visitor.read("Sprite A"), "sized.svg, 400 solid pixels");
    assert.match(await visitor.read("Sprite B"), /, [1-9][\d,]+ solid pixels/);
  }));

test("two dropped PNGs collide by their alpha, at any threshold and angle", () =>
  visit("your-sprites", DESKTOP, async (visitor) => {
    const things = { Sprites: [540, 260] };
    await drop(visitor, [bar, halo]);
    await named(visitor, "Sprite B", "halo");
    assert.equal(await visitor.read("Sprite A"), "bar.png, 56 solid pixels");
    assert.equal(await visitor.read("Sprite B"), "halo.png, 144 solid pixels");
    await visitor.drag([190, 230], [280, 230]);
    await visitor.expectDim(things);
    await visitor.slide("Alpha threshold", 100);
    await visitor.expectDim(things, "Sprites");
    await visitor.slide("Alpha threshold", 101);
    await visitor.expectDim(things);
    await visitor.slide("Alpha threshold", 100);
    await visitor.drag([280, 60], [450, 230]);
    await visitor.expectDim(things);
  }));

test("on a phone, files chosen one at a time replace each sprite in turn", () =>
  visit("your-sprites", PHONE, async (visitor, page) => {
    for (const [label, name, bytes] of [
      ["Sprite A", "halo.png", haloBytes],
      ["Sprite B", "clear.png", png(1, 1, () => 0)],
    ]) {
      const chooser = page.waitForEvent("filechooser");
      await visitor.click("Choose images…");
      await (await chooser).setFiles(file(name, bytes));
      await named(visitor, label, name);
    }
    await visitor.drag([190, 230], [520, 230]);
    assert.equal(await visitor.read("Sprite B"), "clear.png, 0 solid pixels");
    assert.equal(await visitor.read("Sprites"), "clear");
  }));

test("a bad file is refused in plain view, by name and reason, and the sprites stay", () =>
  visit("your-sprites", DESKTOP, async (visitor, page) => {
    const sprites = () => Promise.all([visitor.read("Sprite A"), visitor.read("Sprite B")]);
    const before = await sprites();
    const vast = Buffer.from(barBytes);
    vast.writeUInt32BE(100_000, 16);
    for (const [files, expected] of [
      [[file("notes.txt", "no picture")], /^notes.txt was not loaded: it is not an image/],
      [[file("empty.png", "")], /^empty.png was not loaded: it is not an image/],
      [[file("cut.png", haloBytes.subarray(0, 30))], /^cut.png was not loaded: it is not an image/],
      [[file("vast.png", vast)], /100000 × 2 pixels, and this page takes up to 4096 a side/],
      [[file("vast.svg", svg('width="9000" height="9"'))], /9000 × 9 pixels/],
      [[], /^Drop image files/],
    ]) {
      await drop(visitor, files);
      assert.match(await message(visitor), expected);
      assert.ok(await visitor.inView(page.getByRole("alert")));
      assert.deepEqual(await sprites(), before);
    }
    await drop(visitor, [bar, halo, bar]);
    await visitor.until(
      "the notice",
      async () => (await message(visitor)) === "Only the first two images were used.",
    );
    await drop(visitor, [halo]);
    assert.equal(await message(visitor), "");
  }));

test("a file's name stays text, and a long one does not widen the page", () =>
  visit("your-sprites", PHONE, async (visitor, page) => {
    const name = `<img src=x onerror="document.title='run'">&amp;${"w".repeat(190)}`;
    await drop(visitor, [file(`${name}.png`, barBytes), file(name, "no")]);
    await visitor.until("the refusal", async () => (await message(visitor)).startsWith(name));
    assert.equal(await visitor.read("Sprite A"), `${name}.png, 56 solid pixels`);
    assert.equal(await page.locator("main img").count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  }));

test("every line of a large image is drawn, however thin", () =>
  visit("your-sprites", DESKTOP, async (visitor) => {
    const columns = [101, 507, 1013, 1500, 1994];
    await drop(
      visitor,
      [
        file(
          "wires.png",
          png(2000, 2000, (x) => 255 * columns.includes(x)),
        ),
      ],
      [520, 230],
    );
    await named(visitor, "Sprite B", "wires");
    for (const column of columns) {
      const x = 380 + column * 0.14;
      assert.ok(
        await visitor.locate("#ffffff", { left: x - 3, right: x + 3, top: 280, bottom: 320 }),
        column,
      );
    }
  }));

test("a replacement appears where the old sprite was, and Back brings back both images as they lay", () =>
  visit("your-sprites", DESKTOP, async (visitor, page) => {
    await drop(visitor, [bar, halo]);
    await named(visitor, "Sprite B", "halo");
    await visitor.drag([520, 230], [560, 300]);
    await drop(visitor, [bar], [560, 300]);
    await named(visitor, "Sprite B", "bar");
    await visitor.slide("Alpha threshold", 90);
    const state = async () => [
      await visitor.locate("#ffffff", { left: 360 }),
      await visitor.read("Sprite A"),
      await visitor.read("Sprite B"),
      await page.getByRole("slider").inputValue(),
    ];
    const before = await state();
    assert.ok(Math.hypot(before[0].x - 560, before[0].y - 300) < 3);
    await page.locator("[rel=next]").click();
    await visitor.button("Step").waitFor();
    await page.goBack();
    await visitor.button("Choose images…").waitFor();
    await visitor.frames();
    assert.deepEqual(await state(), before);
  }));
