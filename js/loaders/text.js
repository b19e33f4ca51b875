// Turns a file's content into text and JSON, with errors that give the line and column.

/** @typedef {string | Uint8Array | ArrayBuffer} Content A file's text, or its bytes. */

/**
 * @param {unknown} value
 * @returns {value is Content}
 */
export function isContent(value) {
  return typeof value === "string" || value instanceof ArrayBuffer || ArrayBuffer.isView(value);
}

/** @param {Content} content */
export function lengthOf(content) {
  return typeof content === "string" ? content.length : content.byteLength;
}

/** @param {ArrayBufferView | ArrayBuffer} content */
export function bytesOf(content) {
  return ArrayBuffer.isView(content)
    ? new Uint8Array(content.buffer, content.byteOffset, content.byteLength)
    : new Uint8Array(content);
}

/**
 * The text without its byte-order mark.
 * @param {Content} content
 * @param {string} file
 */
export function textOf(content, file) {
  if (typeof content === "string") {
    if (content.slice(0, 8).includes("\0")) {
      throw new TypeError(`${file}: is not UTF-8 text; if it is UTF-16, pass its bytes`);
    }
    return content.replace(/^\uFEFF+/, "");
  }
  const bytes = bytesOf(content);
  const mark = (bytes[0] << 8) | bytes[1];
  const head = String.fromCharCode(...bytes.subarray(0, 100));
  // An XML file may declare a code page. Other declarations are often wrong, as editors convert without them.
  const declared = /^<\?xml[^>]* encoding=["'](iso-8859-\d+|windows-125\d|shift_jis|gbk|gb2312)/i.exec(
    head,
  )?.[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : (declared ?? "utf-8");
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/^\uFEFF+/, "");
  } catch (cause) {
    throw new TypeError(`${file}: is not ${encoding.toUpperCase()} text`, { cause });
  }
}

/**
 * @param {string} text
 * @param {number} index
 */
export function positionIn(text, index) {
  let line = 1;
  let start = 0;
  for (let end = text.indexOf("\n"); end !== -1 && end < index; end = text.indexOf("\n", start)) {
    line++;
    start = end + 1;
  }
  return `line ${line}, column ${index - start + 1}`;
}

/**
 * @param {string} text
 * @param {string} file
 * @returns {unknown}
 */
export function parseJson(text, file) {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const index = firstFault(text);
    const found = index < text.length ? `has ${JSON.stringify(text.slice(index, index + 20))}` : "ends";
    throw new TypeError(`${file}, ${positionIn(text, index)}: is not valid JSON: it ${found} here`, {
      cause,
    });
  }
}

/**
 * Where broken JSON goes wrong. The engines' own messages often leave that out.
 * @param {string} text
 */
function firstFault(text) {
  let index = 0;
  /** @param {RegExp} pattern */
  const take = (pattern) => {
    pattern.lastIndex = index;
    if (!pattern.test(text)) return false;
    index = pattern.lastIndex;
    return true;
  };
  /** @param {RegExp} pattern */
  const token = (pattern) => take(/[ \t\r\n]*/y) && take(pattern);
  const restOfString = () => {
    while (take(/[ !#-[\]-\uffff]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4}/y));
    return take(/"/y);
  };

  /** @type {boolean[]} Whether each open bracket is an object's. */
  const open = [];
  for (;;) {
    if (open.at(-1) && !(token(/"/y) && restOfString() && token(/:/y))) return index;
    if (token(/[[{]/y)) {
      const isObject = text[index - 1] === "{";
      if (!token(isObject ? /}/y : /]/y)) {
        open.push(isObject);
        continue;
      }
    } else if (
      !(take(/"/y) ? restOfString() : take(/true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?/y))
    ) {
      return index;
    }
    while (open.length > 0 && token(open.at(-1) ? /}/y : /]/y)) open.pop();
    if (open.length === 0) token(/(?:)/y);
    if (open.length === 0 || !token(/,/y)) return index;
  }
}
