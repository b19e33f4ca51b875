// A player of Scarab vault, as the input for each frame. It knows only what the screen shows.
import { circle } from "hittest";
import { bearing, gap, heading, KINDS, WALLS } from "../../web/games/arena/actors.js";
import { createPaths } from "../../web/games/arena/paths.js";
import { BLAST_RADIUS, MAX_THROW } from "../../web/games/arena/weapons.js";

/** A little wider than a shot, so that the player fires only where no corner is in the way. */
const SHOT = circle(2);

/** Hunts the guards and then the queen, backs away from what is near, and throws grenades at what is not. */
export function createPlayer({ world, player, guards, swarm }, map) {
  const paths = createPaths(world, map, 5);
  const byGap = (a, b) => gap(player, a) - gap(player, b);
  const alive = (actors) => actors.filter(({ enabled }) => enabled).sort(byGap);
  const isSeen = ({ x, y }) => !world.sweep(SHOT, player, { x: x - player.x, y: y - player.y }, WALLS);

  return function nextInput(alarm) {
    const quarry = alive(guards.map(({ body }) => body))[0] ?? swarm.queen;
    const swarming = alarm ? alive([swarm.queen, ...swarm.scarabs]).find(isSeen) : undefined;
    const foe = [quarry, swarming].filter((actor) => actor && isSeen(actor)).sort(byGap)[0];
    paths.leadTo(quarry);
    const range = foe ? gap(player, foe) : Infinity;
    const ahead = heading(bearing(player, paths.nextFrom(player)), KINDS.player.speed);
    const aim = foe ? heading(bearing(player, foe), range) : ahead;
    const walk = range < 60 ? { x: -aim.x, y: -aim.y } : range > 120 ? ahead : { x: 0, y: 0 };
    return {
      walk,
      aim,
      fire: foe !== undefined,
      grenade: foe === swarming && range > BLAST_RADIUS + 10 && range < MAX_THROW,
    };
  };
}
