// Generated from @exodus/bytes by `make`. Do not edit.
/** Reads UTF-16 after its byte-order mark, and else UTF-8. Bytes that it cannot read become U+FFFD. */
export function legacyHookDecode(bytes: Uint8Array): string;
