// Generated from fzstd by `make`. Do not edit.
export interface FrameState {
  /** Bytes read. */
  b: number;
  /** Bytes written. */
  y: number;
  /** Bytes written before the current block. The caller keeps it up to date. */
  e: number;
  /** The size that the header states, or 0. */
  u: number;
  /** 1 after the last block. */
  l: number;
  /** 1 if a checksum of four bytes follows the last block. */
  c: number;
  /** The id of the dictionary that the frame needs, or 0. */
  d: number;
}
/** For a skippable frame, its length. */
export function readFrameHeader(packed: Uint8Array, out: Uint8Array): FrameState | number;
/** Gives nothing if the block is cut off. */
export function readBlock(packed: Uint8Array, state: FrameState, out: Uint8Array): Uint8Array | undefined;
