// Generated from @rgrove/parse-xml by `make`. Do not edit.
export * from "@rgrove/parse-xml";
