// Generated from js/ by `make`. Do not edit.
export * from "../js/index.js";
