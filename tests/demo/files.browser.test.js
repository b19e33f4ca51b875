// The scene that takes a visitor's own images: good files, bad files and odd names.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { DESKTOP, PHONE, useDemo } from "./visitor.js";

const visit = useDemo();

function png(name, width, height, alphaAt) {
  const image = new PNG({ width, height });
  for (let index = 0; index < width * height; index++) {
    image.data.set([255, 255, 255, alphaAt(index % width, Math.floor(index / width))], index * 4);
  }
  return { name, mimeType: "image/png", buffer: PNG.sync.write(image) };
}

/** Both are shown 280 wide: the bar around (190, 230), the square around (520, 230). */
const bar = png("bar.png", 28, 2, () => 255);
const halo = png("halo.png", 28, 28, (x, y) => (Math.min(x, y, 27 - x, 27 - y) < 8 ? 100 : 255));

/** Drops files on the page, and waits until `changes` has other text. */
async function drop(visitor, files, changes) {
  const before = await changes();
  const dataTransfer = await visitor.page.evaluateHandle(
    (list) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of list) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    files.map(({ name, buffer }) => [name, [...buffer]]),
  );
  await visitor.canvas.dispatchEvent("drop", { dataTransfer });
  await visitor.until("the drop being read", async () => (await changes()) !== before);
  await visitor.frames();
}

test("two dropped PNGs collide by their alpha, at any threshold and angle", () =>
  visit("your-sprites", DESKTOP, async (visitor) => {
    const things = { Sprites: [540, 260] };
    await drop(visitor, [bar, halo], () => visitor.read("Sprite B"));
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
    for (const [label, file] of Object.entries({
      "Sprite A": halo,
      "Sprite B": png("clear.png", 1, 1, () => 0),
    })) {
      const chooser = page.waitForEvent("filechooser");
      await visitor.click("Choose images…");
      await (await chooser).setFiles(file);
      await visitor.until("the file being read", async () =>
        (await visitor.read(label)).startsWith(file.name),
      );
    }
    await visitor.drag([190, 230], [520, 230]);
    assert.equal(await visitor.read("Sprite B"), "clear.png, 0 solid pixels");
    assert.equal(await visitor.read("Sprites"), "clear");
  }));

test("a bad file is refused by name and reason, and the sprites stay", () =>
  visit("your-sprites", DESKTOP, async (visitor, page) => {
    const message = () => page.locator(".controls [role=alert]").textContent();
    const sprites = () => Promise.all([visitor.read("Sprite A"), visitor.read("Sprite B")]);
    const before = await sprites();
    const vast = Buffer.from(bar.buffer);
    vast.writeUInt32BE(100_000, 16);
    for (const [files, expected] of [
      [
        [{ name: "notes.txt", buffer: Buffer.from("no picture") }],
        /^notes.txt was not loaded: it is not an image/,
      ],
      [[{ name: "empty.png", buffer: Buffer.alloc(0) }], /^empty.png was not loaded: it is not an image/],
      [
        [{ name: "cut.png", buffer: halo.buffer.subarray(0, 30) }],
        /^cut.png was not loaded: it is not an image/,
      ],
      [[{ name: "vast.png", buffer: vast }], /100000 × 2 pixels, and this page takes up to 4096 a side/],
      [[], /^Drop image files/],
    ]) {
      await drop(visitor, files, message);
      assert.match(await message(), expected);
      assert.deepEqual(await sprites(), before);
    }
    await drop(visitor, [bar, halo, bar], message);
    assert.equal(await message(), "Only the first two images were used.");
    await drop(visitor, [halo], message);
    assert.equal(await message(), "");
  }));

test("a file's name stays text, and a long one does not widen the page", () =>
  visit("your-sprites", PHONE, async (visitor, page) => {
    const name = `<img src=x onerror="document.title='run'">&amp;${"w".repeat(200)}.png`;
    const message = () => page.locator(".controls [role=alert]").textContent();
    await drop(
      visitor,
      [
        { ...bar, name },
        { name, buffer: Buffer.from("no") },
      ],
      message,
    );
    assert.equal(await visitor.read("Sprite A"), `${name}, 56 solid pixels`);
    assert.ok((await message()).startsWith(name));
    assert.equal(await page.locator("main img").count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  }));
