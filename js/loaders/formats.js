// Recognises the files that a game keeps beside its maps and atlases, so that a loader can name a wrong one.

/** @typedef {"tiled" | "ldtk" | "atlas"} Loader */
/** @typedef {{ name: string, loader?: Loader, remedy?: string }} Format */

const LOADERS = {
  tiled: { takes: "a Tiled file", call: "loadTiled" },
  ldtk: { takes: "an LDtk file", call: "loadLdtk" },
  atlas: { takes: "a JSON or Starling atlas", call: "masksFromAtlas" },
};

const EXPORT_ATLAS = "export it as JSON or Starling XML";
/** @type {Format} */
const TILED = { name: "a Tiled file", loader: "tiled" };

/** How much of a file's start is looked at. */
const HEAD = 4096;

/** @type {[RegExp, Format][]} */
const BY_HEAD = [
  [/^.?PNG\r?\n|^GIF8|^RIFF.{4}WEBP|^.{4,6}(JFIF|Exif)\0/s, { name: "an image" }],
  [/^PK.{2,4}\0/s, { name: "a zip archive", remedy: "unpack it" }],
  [/^.{4}\xe0\xa5/s, { name: "an Aseprite sprite", remedy: "export a sprite sheet with JSON data" }],
  [
    /^\s*[^\s{<[].*[\r\n]+[ \t]*(size|format|filter|repeat|pma|scale):/,
    { name: "a libGDX or Spine atlas", remedy: EXPORT_ATLAS },
  ],
];

/** @param {string} head */
function formatOfText(head) {
  if (!head.trimStart().startsWith("<")) return BY_HEAD.find(([pattern]) => pattern.test(head))?.[1];
  const [root, child] = head.replace(/<!--.*?(-->|$)/gs, "").match(/<\w+/g) ?? [];
  /** @type {Record<string, Format>} */
  const byRoot = {
    "<map": TILED,
    "<tileset": TILED,
    "<template": TILED,
    "<plist": { name: "a Cocos2d property list", remedy: EXPORT_ATLAS },
    "<TextureAtlas":
      child === "<sprite"
        ? { name: "TexturePacker's generic XML", remedy: EXPORT_ATLAS }
        : { name: "a Starling or Sparrow atlas", loader: "atlas" },
  };
  return root ? byRoot[root] : undefined;
}

/**
 * @param {any} json
 * @returns {Format | undefined}
 */
function formatOfJson(json) {
  if (json.meta && (json.frames || json.textures)) return { name: "a texture atlas", loader: "atlas" };
  if (json.jsonVersion && json.defs) return { name: "an LDtk project", loader: "ldtk" };
  if (json.layerInstances) return { name: "an LDtk level", loader: "ldtk" };
  if (json.tiledversion || json.tilewidth) return TILED;
  if (json.type === "world") return { name: "a Tiled world", remedy: "load each of its maps" };
  if (json.ogmoVersion) return { name: "an Ogmo Editor file" };
  if (json.skeleton && json.bones) return { name: "a Spine skeleton" };
  if (json.SubTexture) return { name: "a DragonBones atlas", remedy: EXPORT_ATLAS };
  return undefined;
}

/**
 * Throws if a file is of a known format that `loader` does not read.
 * @param {unknown} content Text, bytes or parsed JSON.
 * @param {string} file What errors call it.
 * @param {Loader} loader
 */
export function refuseOtherFormat(content, file, loader) {
  const data = content instanceof Uint8Array ? String.fromCharCode(...content.subarray(0, HEAD)) : content;
  const format = typeof data === "string" ? formatOfText(data.slice(0, HEAD)) : formatOfJson(data ?? {});
  if (!format || format.loader === loader) return;
  const remedy = format.loader
    ? `use ${LOADERS[format.loader].call} from "hittest/${format.loader}"`
    : format.remedy;
  throw new TypeError(
    `${file}: is ${format.name}, not ${LOADERS[loader].takes}${remedy ? `: ${remedy}` : ""}`,
  );
}
