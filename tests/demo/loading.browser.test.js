// Scenes whose files are slow or missing: what the page says, and how it tries again.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, useDemo } from "./visitor.js";

const visit = useDemo();
const FAILURES = { expected: /Failed to (load|fetch)|did not load/ };

const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

test("a scene says that it is loading until its level has come", () =>
  visit("blocks", DESKTOP, async (visitor, page) => {
    let deliver;
    const delivered = new Promise((resolve) => {
      deliver = resolve;
    });
    await page.route("**/level.tmx", (route) => delivered.then(() => route.continue()));
    await follow(page, "Lamplight");
    await page.getByText("Loading…").waitFor();
    deliver();
    await visitor.button("Play").waitFor();
    assert.equal(await page.getByText("Loading…").count(), 0);
  }));

for (const [what, file] of Object.entries({ level: "level.tmx", module: "platformer/hero.js" })) {
  test(`a scene whose ${what} failed to load starts at Try again, or when it is next opened`, async () => {
    for (const byButton of [true, false]) {
      await visit(
        "blocks",
        DESKTOP,
        async (visitor, page) => {
          await page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
          await follow(page, "Lamplight");
          assert.match(await page.getByRole("alert").textContent(), /could not start/);
          await page.unroute(`**/${file}`);
          if (byButton) await visitor.button("Try again").click();
          else for (const name of ["Sokoban", "Lamplight"]) await follow(page, name);
          await page.getByText("Light every beacon").waitFor();
        },
        FAILURES,
      );
    }
  });
}

test("while the server is away, Try again leaves the scenes that have loaded in working order", () =>
  visit(
    "circle",
    DESKTOP,
    async (visitor, page) => {
      await page.route("**/*", (route) => route.abort());
      await follow(page, "Pixel");
      const notice = await page.getByRole("alert").elementHandle();
      await visitor.button("Try again").click();
      await notice.waitForElementState("hidden");
      await page.getByRole("alert").waitFor();
      await follow(page, "Circle");
      assert.equal(await visitor.read("Blue ball"), "clear");
    },
    FAILURES,
  ));
