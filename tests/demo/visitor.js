// A visitor to the demo: works a scene in Chromium as a person would, and reads its pixels and words.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before } from "node:test";
import { checkout, launchChromium, serve } from "../support/browser.js";

/** Only the two folders that the demo needs are served, and not at the root. */
const BASE = "/some/where/else";
export const DESKTOP = { viewport: { width: 1280, height: 900 } };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** Starts a server and a browser for the calling test file, and gives its `visit` function. */
export function useDemo() {
  let server;
  let browser;
  before(async () => {
    const folders = Object.fromEntries(
      ["web", "js"].map((name) => [`${BASE}/${name}/`, join(checkout, name)]),
    );
    server = await serve(join(checkout, "tests", "demo"), { folders });
    browser = await launchChromium();
  });
  after(async () => {
    await browser?.close();
    await server?.close();
  });

  /** Runs `act` on a scene, then fails if the page logged an error or asked for anything outside itself. */
  return async function visit(id, device, act) {
    const context = await browser.newContext(device);
    const page = await context.newPage();
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.stack));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(server.url + BASE) && !url.startsWith("data:")) problems.push(`asked for ${url}`);
    });
    try {
      const visitor = new Visitor(page, `${server.url}${BASE}/web/`, device.hasTouch);
      await visitor.open(id);
      await act(visitor, page);
    } finally {
      await context.close();
      assert.deepEqual(problems, []);
    }
  };
}

class Visitor {
  constructor(page, url, byTouch) {
    Object.assign(this, { page, url, byTouch, canvas: page.locator(".screen canvas") });
  }

  async open(id) {
    const { entries } = await import("../../web/catalog.js");
    const entry = entries.find((each) => each.id === id);
    this.size = entry?.size ?? [720, 480];
    await this.page.goto(`${this.url}#${id}`);
    await this.page.waitForSelector(entry ? `[data-scene="${id}"]:not([aria-busy])` : ".banner output");
    await this.frames();
  }

  /** Waits until whatever was just done has been drawn. */
  frames(count = 2) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Scene coordinates as page coordinates. */
  async #onPage(points) {
    await this.canvas.scrollIntoViewIfNeeded();
    const { x, y, width } = await this.canvas.boundingBox();
    return points.map(([across, down]) => ({
      x: x + (across * width) / this.size[0],
      y: y + (down * width) / this.size[0],
    }));
  }

  /** Presses at the first point, moves through the others, runs `meanwhile` and lets go. */
  async #gesture([first, ...rest], meanwhile) {
    if (this.byTouch) {
      this.device ??= await this.page.context().newCDPSession(this.page);
      const touch = (type, ...touchPoints) =>
        this.device.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", first);
      for (const point of rest) await touch("touchMove", point);
      await meanwhile?.();
      await touch("touchEnd");
    } else {
      await this.page.mouse.move(first.x, first.y);
      await this.page.mouse.down();
      for (const { x, y } of rest) await this.page.mouse.move(x, y);
      await meanwhile?.();
      await this.page.mouse.up();
    }
    await this.frames();
  }

  /** One point is a click or a tap. */
  async drag(...points) {
    await this.#gesture(await this.#onPage(points));
  }

  async hover(point) {
    const [{ x, y }] = await this.#onPage([point]);
    await this.page.mouse.move(x, y);
    await this.frames();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses a button, and keeps it down for as long as `meanwhile` takes. */
  async hold(name, meanwhile) {
    await this.button(name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.button(name).boundingBox();
    await this.#gesture([{ x: x + width / 2, y: y + height / 2 }], meanwhile);
  }

  async click(name) {
    await (this.byTouch ? this.button(name).tap() : this.button(name).click());
    await this.frames();
  }

  /** Sends keys to whatever has the focus. */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.frames();
  }

  async choose(name) {
    await this.page.getByRole("radio", { name, exact: true }).check();
    await this.frames();
  }

  async slide(name, value) {
    await this.page.getByRole("slider", { name }).fill(String(value));
    await this.frames();
  }

  read(label) {
    return this.page.locator(`output[aria-label="${label}"]`).textContent();
  }

  async number(label) {
    return Number.parseFloat((await this.read(label)).replaceAll(",", ""));
  }

  /** Waits for something that takes game time. */
  async until(what, holds) {
    const deadline = Date.now() + 60_000;
    while (!(await holds())) {
      assert.ok(Date.now() < deadline, `never happened: ${what}`);
      await this.frames(3);
    }
  }

  /** The brightest of red, green and blue on the canvas at a point of the scene. */
  brightness([x, y]) {
    return this.canvas.evaluate(
      (canvas, [across, down]) => {
        const { data } = canvas
          .getContext("2d")
          .getImageData(across * canvas.width, down * canvas.height, 1, 1);
        return Math.max(data[0], data[1], data[2]);
      },
      [x / this.size[0], y / this.size[1]],
    );
  }

  /**
   * Asserts which things are dim, both in the picture and in words.
   * `things` maps the name of each one's lamp to a point on a bright part of it.
   */
  async expectDim(things, ...expected) {
    for (const [name, point] of Object.entries(things)) {
      const level = await this.brightness(point);
      const look = level > 180 ? "bright" : level > 75 && level < 150 ? "dim" : `not there (${level})`;
      const hit = expected.includes(name);
      assert.deepEqual(
        [name, look, await this.read(name)],
        [name, ...(hit ? ["dim", "hit"] : ["bright", "clear"])],
      );
    }
  }
}
