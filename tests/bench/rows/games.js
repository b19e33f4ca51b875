// Rows for the games that the tests play, as whole frames with the games' own logic.
import { TERRAINS } from "../../play/games/support/terrain.js";
import { peer, row } from "./row.js";

/** The peers have no tile map with slopes, so their level is the same tiles as separate bodies. */
const rival = (name, contender) =>
  peer(name, contender, { settings: { terrain: "boxes" }, withinShare: 0.4 });
const FROM_ABOVE = [
  rival("Rapier", "rapier-games#fromAbove"),
  rival("detect-collisions", "detect-collisions-games#fromAbove"),
];

const GAMES = [
  [
    "platformer",
    "Platformer: 100 walkers, 50 crates, 50 lifts and pistons",
    "tiles",
    10,
    240,
    [rival("Rapier", "rapier-games#fromTheSide")],
  ],
  ["shooter", "Shooter: up to 480 enemies in waves, a boss, bullets", "tiles", 10, 360, FROM_ABOVE],
  ["crowd", "Crowd: 960 bodies of all weights press against walls", "tiles", 12, 180, FROM_ABOVE],
  ["artillery", "Artillery: 40 soldiers and 120 grenades on pixels that are dug", "pixels", 10, 480],
  ["pinball", "Pinball: 10 balls and 2 flippers", "segments", 2, 600],
  ["breakout", "Breakout: 32 balls", "boxes", 4, 480],
];

function gameRow(id, [name, title, terrain, size, frames, against]) {
  return row(id, title, {
    scene: ["game", { name, size, frames }],
    contender: "hittest-games#play",
    settings: { terrain },
    against,
  });
}

export const games = GAMES.map((game) => gameRow(`game-${game[0]}`, game));

export const otherTerrains = GAMES.slice(0, 3).flatMap(([name, , usual, size, frames]) =>
  TERRAINS.filter((terrain) => terrain !== usual).map((terrain) =>
    gameRow(`${name}-on-${terrain}`, [name, `The ${name} on ${terrain}`, terrain, size, frames]),
  ),
);
