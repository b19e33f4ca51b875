// Generated from src/exports/paths.h by `make module`. Do not edit. Sizes and offsets are in bytes.
export const HT_MOVE = 0;
export const HT_LINE = 1;
export const HT_CONTROL = 2;
export const HT_MAX_PATH_NODES = 1048576;
export const HT_CORNER_ROUND = 0;
export const HT_CORNER_FLAT = 1;
export const HT_CORNER_SQUARE = 2;
export const HT_CORNER_MITER = 3;
export const HT_NODE_NUMBERS = 3;
export const HT_BAND_NUMBERS = 6;
