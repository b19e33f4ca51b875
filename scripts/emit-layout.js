// Writes what the wrapper must know of the C headers: constants, struct layouts and signatures. The compiler names
// them and works out their values, so they cannot drift.
import { execFileSync } from "node:child_process";
import { checkout, generate } from "./generated-files.js";

/** @typedef {{ kind: string, name?: string, type?: { qualType: string }, inner?: Declaration[] }} Declaration */

/**
 * @param {string} source
 * @param {string[]} flags
 */
function compile(source, flags) {
  const command = ["-std=c11", "-Isrc", ...flags, "-x", "c", "-"];
  const options = { cwd: checkout, input: source, maxBuffer: 2 ** 29 };
  return execFileSync(process.env.EMCC ?? "emcc", command, options).toString();
}

/**
 * @param {Declaration} parent
 * @param {string} kind
 * @returns {string[]}
 */
const namesIn = (parent, kind) =>
  (parent.inner ?? []).flatMap((node) => (node.kind === kind && node.name) || []);

/**
 * A C expression for each constant, by its name in JavaScript. HtMoveHit gives SIZEOF_MOVE_HIT, and MOVE_HIT_SIDE
 * for the offset of its field `side`.
 * @param {Declaration[]} declarations
 * @returns {[string, string][]}
 */
function constantsOf(declarations) {
  return declarations.flatMap((node, i) => {
    /** @type {[string, string][]} */
    const constants = namesIn(node, "EnumConstantDecl").flatMap((name) =>
      /^HT_/.test(name) ? [[name, name]] : [],
    );
    const type = declarations[i + 1]?.name ?? "";
    const fields = /^Ht/.test(type) ? namesIn(node, "FieldDecl") : [];
    const prefix = type
      .slice(2)
      .replace(/\B[A-Z]/g, "_$&")
      .toUpperCase();
    if (fields.length > 0) constants.push([`SIZEOF_${prefix}`, `sizeof(${type})`]);
    for (const field of fields)
      constants.push([`${prefix}_${field.toUpperCase()}`, `__builtin_offsetof(${type}, ${field})`]);
    return constants;
  });
}

/**
 * @param {string} include
 * @param {string[]} expressions
 * @returns {string[]} Their values in WebAssembly.
 */
function evaluate(include, expressions) {
  const code = compile(`${include}const int values[] = {${expressions}};`, ["-S", "-emit-llvm", "-o", "-"]);
  return code.match(/^@values = .*/m)?.[0].match(/(?<=i32 )-?\d+/g) ?? [];
}

/** @param {Declaration[]} declarations */
function signaturesOf(declarations) {
  return declarations.flatMap((node) => {
    const name = node.kind === "FunctionDecl" && node.name?.match(/^(?:ht_export_|(?=hittest_))(\w+)/)?.[1];
    const parameters = namesIn(node, "ParmVarDecl").map((parameter) => `${parameter}: number`);
    const result = node.type?.qualType.startsWith("void (") ? "void" : "number";
    return name ? ` * @property {(${parameters.join(", ")}) => ${result}} ${name}\n` : [];
  });
}

/**
 * @param {string} header
 * @param {Set<string>} known Constants to leave out.
 */
function readHeader(header, known = new Set()) {
  const include = `#include "${header}"\n`;
  /** @type {Declaration[]} */
  const declarations = JSON.parse(compile(include, ["-fsyntax-only", "-Xclang", "-ast-dump=json"])).inner;
  const constants = constantsOf(declarations).filter(([name]) => !known.has(name));
  const values = evaluate(
    include,
    constants.map(([, expression]) => expression),
  );
  if (values.length !== constants.length) throw new Error(`The constants of ${header} could not be read`);
  return {
    names: new Set(constants.map(([name]) => name)),
    signatures: signaturesOf(declarations).join(""),
    text: `// Generated from src/${header} by \`make module\`. Do not edit. Sizes and offsets are in bytes.\n${constants
      .map(([name], i) => `export const ${name} = ${values[i]};\n`)
      .join("")}`,
  };
}

const core = readHeader("exports/exports.h");
generate("js/generated/layout.js", `${core.text}\n/**\n * @typedef {object} Core\n${core.signatures} */\n`);
generate("js/flash/generated/layout.js", readHeader("exports/paths.h", core.names).text);
