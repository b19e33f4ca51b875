// The games that the tests play, on hittest.
import * as hittest from "../../../js/index.js";
import { playing } from "./support/playing.js";

export const play = (scene, settings) => playing(hittest, scene, settings);
