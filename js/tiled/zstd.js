// Decompresses zstd (RFC 8878) into a buffer of the caller's size, whatever size the data claims to need.

import { readBlock, readFrameHeader } from "./generated/fzstd.js";

const CHECKSUM_BYTES = 4;

/**
 * @param {Uint8Array} packed One or more frames.
 * @param {number} most Decompression stops at this many bytes.
 * @returns {Uint8Array<ArrayBuffer>} Its length is `most` if there is that much or more.
 */
export function unzstd(packed, most) {
  const bytes = new Uint8Array(most);
  let length = 0;
  for (let read = 0; read !== packed.length; ) {
    const [input, output] = [packed.subarray(read), bytes.subarray(length)];
    const frame = readFrameHeader(input, output);
    if (typeof frame === "number") {
      read += frame;
      continue;
    }
    if (frame.d !== 0) throw new Error("it needs a dictionary");
    if (frame.u >= output.length) return bytes;
    while (!frame.l) {
      frame.e = frame.y;
      if (!readBlock(input, frame, output)) throw new Error("it is cut off");
      if (frame.y >= output.length) return bytes;
    }
    read += frame.b + frame.c * CHECKSUM_BYTES;
    length += frame.y;
  }
  return bytes.subarray(0, length);
}
