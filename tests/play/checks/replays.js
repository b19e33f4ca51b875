// Answers follow from the stored state alone: a rolled-back run and a copy from bytes match straight play, although
// they make lookups and play frames that straight play never did.
import { random } from "../../support/random.js";

const fingerprint = (world, state) => `${world.checksum()} ${JSON.stringify(state)}`;

/** The fingerprint after each frame. */
export function playStraight(hittest, game, options, script) {
  const { world, state } = game.start(hittest, options);
  const frame = game.resume(hittest, world, state);
  const prints = script.map((input) => {
    frame(input);
    return fingerprint(world, state);
  });
  world.dispose();
  return prints;
}

/** Now a few lookups, now so many that the world rebuilds its index. */
function lookAround(world, { width, height }, probe, rng) {
  const place = () => ({ x: rng.range(0, width), y: rng.range(0, height) });
  const lookups = [
    () => world.pick(place()),
    () => world.query(probe, place()),
    () => world.raycast(place(), place()),
    () => world.nearest(place()),
    () => world.sweep(probe, place(), { x: 30, y: -20 }),
  ];
  for (let count = rng.chance(0.01) ? 300 : rng.int(0, 2); count > 0; count--) rng.pick(lookups)();
}

/** `disturb(run, rng)` may change the run's `world` and `state`, for others that should play the same. */
function replay(hittest, game, options, script, prints, disturb) {
  const rng = random(`replay ${options.seed}`);
  const probe = hittest.circle(12);
  const run = game.start(hittest, options);
  let frame = game.resume(hittest, run.world, run.state);
  for (const [index, input] of script.entries()) {
    if (disturb(run, rng)) frame = game.resume(hittest, run.world, run.state);
    lookAround(run.world, run.state, probe, rng);
    frame(input);
    if (fingerprint(run.world, run.state) !== prints[index])
      throw new Error(`frame ${index} differs from straight play`);
  }
  run.world.dispose();
}

/** Every so often it plays some frames of a wrong guess, and goes back. */
export function rollbackMatches(hittest, game, options, script, prints) {
  let out;
  replay(hittest, game, options, script, prints, ({ world, state }, rng) => {
    if (!rng.chance(1 / 12)) return false;
    out = world.snapshot({ out });
    const guess = game.resume(hittest, world, structuredClone(state));
    for (let ahead = rng.int(1, 8); ahead > 0; ahead--) guess(rng.pick(script));
    world.restore(out);
    return true;
  });
  out?.dispose();
}

/** Every so often it goes on in a copy. */
export function copyMatches(hittest, game, options, script, prints) {
  replay(hittest, game, options, script, prints, (run, rng) => {
    if (!rng.chance(1 / 60)) return false;
    const original = run.world;
    run.world = hittest.fromBytes(hittest.toBytes(original));
    original.dispose();
    return true;
  });
}
