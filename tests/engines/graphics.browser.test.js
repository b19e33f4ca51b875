// What `hittest/debug` draws on the Graphics of each engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inEach, PHASER_RENDERERS, PIXIS } from "./engines.js";

inEach({ ...PHASER_RENDERERS, ...PIXIS }, "graphics-page.js", (play) => {
  test("every kind of shape is filled where it collides, and its holes are not", async () => {
    const results = await play("fillEveryKind");
    assert.equal(results.length, 22);
    for (const { kind, drawn, wrong } of results) {
      assert.deepEqual(wrong, [], kind);
      assert.ok(drawn > 300, `${kind} covers ${drawn} pixels`);
    }
  });

  test("colours are CSS or numbers, and a line keeps its width under a scaled pose", async () => {
    const green = [0, 255, 0];
    const expected = {
      inside: [136, 0, 0],
      edge: green,
      closingEdge: green,
      outside: [0, 0, 0],
      segment: [0, 0, 255],
    };
    assert.deepEqual(await play("strokeAndTint"), expected);
  });

  test("colliding bodies are red, others blue, and contacts amber", async () => {
    assert.deepEqual(await play("drawUsualColours"), ["r", "b", [0xf0, 0xa5, 0]]);
  });

  test("with a view, a huge grid costs only the cells near it", async () => {
    const { read, pixel } = await play("drawHugeGrid");
    assert.deepEqual(pixel, [255, 255, 255]);
    assert.ok(read < 3000, `${read} cells were read`);
  });

  test("an unknown option or style is refused by name, even with nothing to draw", async () => {
    const style = 'TypeError: there is no option "color": this call takes fill, stroke, lineWidth';
    const option = 'TypeError: there is no option "camera": this call takes style, contacts, bounds, view';
    assert.deepEqual(await play("misspell"), [option, style, style, style]);
  });

  test("a bad colour, view or target is refused by name", async () => {
    const [colour, view, target] = await play("refuse");
    assert.match(colour, /^RangeError: style must have CSS colours.*"reddish"/);
    assert.match(view, /^TypeError: options.view /);
    assert.match(target, /^TypeError: context must be .* Graphics/);
  });
});
