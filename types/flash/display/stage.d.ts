// Generated from js/ by `make`. Do not edit.
import { DisplayObjectContainer } from "./container.js";
/** Flash made the one stage itself; here a game makes it. Its size is for the game to read, and clips nothing. */
export declare class Stage extends DisplayObjectContainer {
    stageWidth: number;
    stageHeight: number;
    constructor(stageWidth?: number, stageHeight?: number);
}
