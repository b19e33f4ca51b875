// A visitor to the demo: works a scene in Chromium as a person would, and reads its pixels and words.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before } from "node:test";
import { checkout, launchChromium, serve } from "../support/browser.js";

/** Only the two folders that the demo needs are served, and not at the root. */
const BASE = "/some/where/else";
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
export const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 360 } };
/** With reduced motion the flights wait to be stepped. */
export const PAUSED = { ...DESKTOP, reducedMotion: "reduce" };

/** Serves the demo, and gives the server with the demo's address as `home`. */
export async function serveDemo() {
  const folders = Object.fromEntries(["web", "js"].map((name) => [`${BASE}/${name}/`, join(checkout, name)]));
  const server = await serve(join(checkout, "tests", "demo"), { folders });
  return { ...server, home: `${server.url}${BASE}/web/` };
}

/** Starts a server and a browser for the calling test file, and gives its `visit` function. */
export function useDemo() {
  let server;
  let browser;
  before(async () => {
    server = await serveDemo();
    browser = await launchChromium();
  });
  after(async () => {
    await browser?.close();
    await server?.close();
  });

  /**
   * Runs `act` on a scene, then fails if the page logged an error or asked for anything outside itself.
   * `prepare(page)` runs before the scene opens, and errors that match `expected` are no failure.
   */
  return async function visit(id, device, act, { prepare, expected } = {}) {
    const context = await browser.newContext(device);
    const page = await context.newPage();
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.stack || error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(server.url + BASE) && !/^(data|blob):/.test(url)) problems.push(`asked for ${url}`);
    });
    try {
      const visitor = new Visitor(page, server.home, device.hasTouch);
      await prepare?.(page);
      await visitor.open(id);
      await act(visitor, page);
    } finally {
      await context.close();
      assert.deepEqual(
        problems.filter((problem) => !expected?.test(problem)),
        [],
      );
    }
  };
}

class Visitor {
  #thumbsDown = 0;

  constructor(page, url, byTouch) {
    Object.assign(this, { page, url, byTouch, canvas: page.locator(".screen canvas") });
  }

  /** The same person in a further tab. */
  async newTab(id) {
    const other = new Visitor(await this.page.context().newPage(), this.url, this.byTouch);
    await other.open(id);
    return other;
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

  /** Sends the browser's own input, by the DevTools protocol. */
  async #input(method, parameters) {
    this.device ??= await this.page.context().newCDPSession(this.page);
    await this.device.send(`Input.${method}`, parameters);
  }

  /** Presses at the first point, moves through the others, runs `meanwhile` and lets go. */
  async #gesture([first, ...rest], meanwhile) {
    if (this.byTouch) {
      const touch = (type, ...touchPoints) => this.#input("dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", first);
      for (const point of rest) await touch("touchMove", point);
      await meanwhile?.((point) => touch("touchMove", point));
      await touch("touchEnd");
    } else {
      await this.page.mouse.move(first.x, first.y);
      await this.page.mouse.down();
      for (const { x, y } of rest) await this.page.mouse.move(x, y);
      await meanwhile?.(({ x, y }) => this.page.mouse.move(x, y));
      await this.page.mouse.up();
    }
    await this.frames();
  }

  /** One point is a click or a tap. */
  async drag(...points) {
    await this.#gesture(await this.#onPage(points));
  }

  /** Keeps a point pressed during `meanwhile`, which is given a function that slides to another point. */
  async holdAt(point, meanwhile) {
    await this.#gesture(await this.#onPage([point]), (slide) =>
      meanwhile(async (next) => slide((await this.#onPage([next]))[0])),
    );
  }

  /** Swipes a finger up from a point, and gives how far the page scrolled. */
  async swipeUp(point) {
    const [{ x, y }] = await this.#onPage([point]);
    const before = await this.scrolled();
    await this.#gesture(
      [0, 20, 40, 60, 80].map((rise) => ({ x, y: y - rise })),
      () => this.frames(6),
    );
    return (await this.scrolled()) - before;
  }

  scrolled() {
    return this.page.evaluate(() => scrollY);
  }

  /** Drags files in from the desktop, over each of the points, and lets go at the last. */
  async dropFiles(files, ...points) {
    const data = {
      items: files.length ? [] : [{ mimeType: "text/plain", data: "words" }],
      files,
      dragOperationsMask: 1,
    };
    const path = await this.#onPage(points);
    for (const [index, point] of path.entries()) {
      await this.#input("dispatchDragEvent", { type: index ? "dragOver" : "dragEnter", ...point, data });
      await this.frames(1);
    }
    await this.#input("dispatchDragEvent", { type: "drop", ...path.at(-1), data });
  }

  /** Whether all of an element is inside the window. */
  inView(locator) {
    return locator.evaluate((node) => {
      const { top, left, bottom, right, height } = node.getBoundingClientRect();
      return height > 0 && top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1;
    });
  }

  /** Presses Tab until an element has the focus. */
  async tabTo(locator) {
    for (let tabs = 0; !(await this.hasFocus(locator)); tabs++) {
      assert.ok(tabs < 40, "Tab never reaches it");
      await this.page.keyboard.press("Tab");
    }
  }

  hasFocus(locator) {
    return locator.evaluate((node) => node === document.activeElement);
  }

  async step(frames) {
    await this.button("Step").focus();
    await this.press(...Array(frames).fill("Enter"));
  }

  /** The bounds and the middle, in scene units, of the pixels of one "#rrggbb" colour in a part of the scene. */
  locate(color, { left = 0, top = 0, right = this.size[0], bottom = this.size[1] } = {}) {
    return this.canvas.evaluate(
      (canvas, { wanted, area, size }) => {
        const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const view = new DataView(data.buffer);
        const unit = size[0] / width;
        const found = { x: 0, y: 0, count: 0, left: Infinity, right: -Infinity };
        for (let at = 0; at < data.length / 4; at++) {
          if (view.getUint32(at * 4) >>> 8 !== wanted) continue;
          const [x, y] = [(at % width) * unit, Math.floor(at / width) * unit];
          if (x < area.left || x > area.right || y < area.top || y > area.bottom) continue;
          found.count++;
          found.x += (x - found.x) / found.count;
          found.y += (y - found.y) / found.count;
          found.left = Math.min(found.left, x);
          found.right = Math.max(found.right, x);
        }
        return found.count ? found : null;
      },
      { wanted: Number.parseInt(color.slice(1), 16), area: { left, top, right, bottom }, size: this.size },
    );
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

  /**
   * Puts thumbs on the screen, or slides those that are down: each is `[locator, dx, dy]`, at so many CSS pixels from
   * that element's middle. With none, all are lifted.
   */
  async thumbs(...places) {
    const touchPoints = [];
    for (const [id, [locator, dx = 0, dy = 0]] of places.entries()) {
      const { x, y, width, height } = await locator.boundingBox();
      touchPoints.push({ id, x: x + width / 2 + dx, y: y + height / 2 + dy });
    }
    const type =
      places.length === 0 ? "touchEnd" : places.length > this.#thumbsDown ? "touchStart" : "touchMove";
    this.#thumbsDown = places.length;
    await this.#input("dispatchTouchEvent", { type, touchPoints });
    await this.frames();
  }

  /** Keeps a key down until `done`. */
  async holdKey(key, what, done) {
    await this.page.keyboard.down(key);
    await this.until(what, done);
    await this.page.keyboard.up(key);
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
