// Turns keys, the mouse and two thumb sticks into the arena's input for a frame.
/** @import { Vec } from "hittest" */
/** @import { Stage } from "../../stage/stage.js" */
/** @import { Input } from "./rules.js" */
import { along } from "../../art/draw.js";
import { arcade } from "../arcade.js";
import { thumbStick } from "../pad.js";
import { heading } from "./actors.js";

/** How far a grenade goes, in pixels, when no pointer says where to. */
const THROW = 110;
const RIGHT_BUTTON = 2;

/** @param {Vec} way */
const isZero = ({ x, y }) => x === 0 && y === 0;

/** @param {Stage} stage @param {() => void} tick */
export function createControls(stage, tick) {
  const { canvas } = stage;
  const [walkStick, aimStick] = ["Walk", "Fire"].map(thumbStick);
  /** Presses since the last frame, so that one shorter than a frame still counts. */
  const tapped = new Set();
  const cabinet = arcade(
    stage,
    {
      Left: { keys: ["arrowleft", "a"] },
      Right: { keys: ["arrowright", "d"] },
      Up: { keys: ["arrowup", "w"] },
      Down: { keys: ["arrowdown", "s"] },
      Fire: { keys: ["x"], press: () => tapped.add("Fire") },
      Grenade: { keys: [" "], pad: "Throw", press: () => tapped.add("Grenade") },
    },
    tick,
    [walkStick, aimStick],
  );

  /** Where the mouse is, or a finger on the picture. @type {Vec | null} */
  let pointer = null;
  let pressed = false;
  /** The aim while there is no pointer. */
  let lastAim = { x: THROW, y: 0 };
  canvas.style.cursor = "crosshair";
  canvas.addEventListener("pointermove", (event) => {
    pointer = stage.point(event);
  });
  stage.onPress((point) => {
    [pointer, pressed] = [point, true];
    tapped.add("Fire");
    return {
      end() {
        pressed = false;
      },
    };
  });
  // A second mouse button makes no `pointerdown`.
  canvas.addEventListener("mousedown", ({ button }) => button === RIGHT_BUTTON && tapped.add("Grenade"));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  /** @param {Vec} player @returns {Input} */
  function read(player) {
    const { held } = cabinet;
    const keys = { x: held("Right") - held("Left"), y: held("Down") - held("Up") };
    const walk = along(keys, walkStick.tilt, 1);
    const byStick = !isZero(aimStick.tilt);
    if (byStick) pointer = null;
    // With keys alone, the gun points the way that the player last walked.
    const way = byStick ? aimStick.tilt : keys;
    if (!isZero(way)) lastAim = heading(Math.atan2(way.y, way.x), THROW);
    return {
      walk,
      aim: pointer ? along(pointer, player, -1) : lastAim,
      fire: tapped.delete("Fire") || pressed || byStick || held("Fire") > 0,
      grenade: tapped.delete("Grenade") || held("Grenade") > 0,
    };
  }

  return { cabinet, read };
}
