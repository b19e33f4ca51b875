// The manual's own links lead somewhere, in the installed package too, and the README leads to every page.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { run } from "../package/project.js";
import { checkout, pages, readPage } from "./manual.js";

function localLinks(page) {
  return readPage(page)
    .links.filter((link) => !URL.canParse(link))
    .map((link) => {
      const [path, anchor] = link.split("#").map(decodeURIComponent);
      return { link, anchor, target: path ? posix.join(posix.dirname(page), path) : page };
    });
}

function leadsSomewhere({ target, anchor }) {
  if (!existsSync(join(checkout, target))) return false;
  return !anchor || !target.endsWith(".md") || readPage(target).anchors.includes(anchor);
}

for (const page of pages) {
  test(`every link in ${page} leads to a file and heading that exist`, () => {
    const broken = localLinks(page).filter((link) => !leadsSomewhere(link));
    assert.deepEqual(
      broken.map(({ link }) => link),
      [],
    );
  });
}

test("the package holds every page, and every file that a page links to", () => {
  const [{ files }] = Object.values(JSON.parse(run(checkout, "npm", "pack", "--dry-run", "--json")));
  const shipped = new Set(files.map(({ path }) => path));
  assert.deepEqual(
    pages.filter((page) => !shipped.has(page)),
    [],
  );
  const dead = pages.flatMap((page) =>
    localLinks(page)
      .filter(({ target }) => !shipped.has(target))
      .map(({ link }) => `${page}: ${link}`),
  );
  assert.deepEqual(dead, []);
});

test("the README links to every page of the manual", () => {
  const reached = new Set(["README.md", ...localLinks("README.md").map(({ target }) => target)]);
  assert.deepEqual(
    pages.filter((page) => !reached.has(page)),
    [],
  );
});
