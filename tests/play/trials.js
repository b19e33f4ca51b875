// The trials that each game is put through. Each takes the library, a game, and `{ seed, terrain, frames }`.
import { noBallFreezes } from "./checks/balls.js";
import { comesToRest, groupsNeverPair, nobodyIsLost } from "./checks/frames.js";
import {
  groupsNeverMeet,
  infiniteWeightStays,
  pushersClearTheirWay,
  shovesAreReported,
} from "./checks/pushes.js";
import { copyMatches, playStraight, rollbackMatches } from "./checks/replays.js";
import { noMoveGainsSpeed } from "./checks/speed.js";
import { wallsHold } from "./checks/walls.js";
import { watch } from "./checks/watch.js";
import { held, inputs } from "./games/support/inputs.js";

export const EVERY_CHECK = [
  wallsHold,
  noMoveGainsSpeed,
  noBallFreezes,
  pushersClearTheirWay,
  shovesAreReported,
  groupsNeverMeet,
  infiniteWeightStays,
];

/** Gives the world, and a function that plays a frame and checks it. An error says in which frame it came. */
function watched(hittest, game, options, checks) {
  const { world, state } = game.start(hittest, options);
  watch(world, checks);
  const frame = game.resume(hittest, world, state);
  const play = (input) => {
    const index = state.frame;
    try {
      frame(input);
      nobodyIsLost(world, state);
      groupsNeverPair(world);
    } catch (error) {
      error.message = `frame ${index}: ${error.message}`;
      throw error;
    }
  };
  return { world, state, play };
}

/** Gives the game's last state. */
export function rules(hittest, game, options, checks = EVERY_CHECK) {
  const { world, state, play } = watched(hittest, game, options, checks);
  for (const input of inputs(options.seed, options.frames)) play(input);
  world.dispose();
  return state;
}

const HOLDS = [held(1, 0), held(-1, 0), held(1, 1), held(-1, -1), held(0, 1)];

/** After a while of play, one input is held. */
export function rest(hittest, game, options, checks = EVERY_CHECK) {
  const { world, play } = watched(hittest, game, options, checks);
  for (const input of inputs(options.seed, 300)) play(input);
  comesToRest(world, () => play(HOLDS[options.seed % HOLDS.length]));
  world.dispose();
}

export function replays(hittest, game, options) {
  const script = inputs(options.seed, options.frames);
  const prints = playStraight(hittest, game, options, script);
  for (const matches of [rollbackMatches, copyMatches]) {
    try {
      matches(hittest, game, options, script, prints);
    } catch (error) {
      error.message = `${matches.name}: ${error.message}`;
      throw error;
    }
  }
}

/** Breakout's balls never stop. */
export const trialsOf = (name) => (name === "breakout" ? { rules, replays } : { rules, rest, replays });
