// Generated from @exodus/bytes by `make`. Do not edit.
export { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
