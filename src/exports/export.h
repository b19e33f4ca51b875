// What every file of the export layer shares.
#pragma once

// Exports the function that follows to JavaScript under `name`.
#ifdef __wasm__
#define HT_EXPORT(name) __attribute__((used, export_name(#name)))
#else
#define HT_EXPORT(name)
#endif
