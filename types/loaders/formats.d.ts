// Generated from js/ by `make`. Do not edit.
export type Loader = "tiled" | "ldtk" | "atlas";
export type Format = {
    name: string;
    loader?: Loader;
    remedy?: string;
};
/**
 * Throws if a file is of a known format that `loader` does not read.
 * @param {unknown} content Text, bytes or parsed JSON.
 * @param {string} file What errors call it.
 * @param {Loader} loader
 */
export declare function refuseOtherFormat(content: unknown, file: string, loader: Loader): void;
