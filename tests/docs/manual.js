// Reads the manual: the pages, and each one's examples, links and anchors.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import Slugger from "github-slugger";
import { marked } from "marked";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

export const pages = [".", "docs"].flatMap((folder) =>
  readdirSync(join(checkout, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => posix.join(folder, name)),
);

const plainText = (token) => (token.tokens ? token.tokens.map(plainText).join("") : token.text);

/** `examples` are the blocks fenced as `js`, `js browser` or `html`; `kind` is that word or two. */
export function readPage(page) {
  const text = readFileSync(join(checkout, page), "utf8");
  const slugger = new Slugger();
  const found = { examples: [], links: [], anchors: [] };
  let heading = "";
  marked.walkTokens(marked.lexer(text), (token) => {
    if (token.type === "heading") {
      heading = plainText(token);
      found.anchors.push(slugger.slug(heading));
    } else if (token.type === "link" || token.type === "image") {
      found.links.push(token.href);
    } else if (token.type === "html") {
      for (const [, link] of token.text.matchAll(/\b(?:href|src)="([^"]*)"/g)) found.links.push(link);
    } else if (token.type === "code" && /^(js|javascript|html)\b/.test(token.lang ?? "")) {
      const name = `${page}, example ${found.examples.length + 1} (${heading})`;
      found.examples.push({ name, kind: token.lang, code: token.text });
    }
  });
  return found;
}

export const allExamples = () => pages.flatMap((page) => readPage(page).examples);
