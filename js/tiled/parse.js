// Opens one of Tiled's files, whether XML or JSON.

import { quote } from "../loaders/fields.js";
import { openSource } from "../loaders/source.js";
import { parseTiledXml } from "./xml.js";

/** @type {import("../loaders/maps/files.js").Parse} */
export function parseTiled(source, file, type) {
  const takes = "a Tiled XML or JSON file";
  const root = openSource(source, file, { loader: "tiled", takes, parseXml: parseTiledXml });
  const found = root.string("type", type);
  if (found !== type) throw root.error(`must be a Tiled ${type}, got ${quote(found)}`);
  return root;
}
