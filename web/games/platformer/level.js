// Loads level.tmx, a map from the Tiled editor, and names the collision layers.
import { loadTiled } from "hittest/tiled";

export const [ROCK, LEDGE, LADDER, SPIKES, CRATE_STOP, CRATE, MACHINE, DECK, BEACON, HERO, SWORD, MOTH] =
  Array.from({ length: 12 }, (_, bit) => 1 << bit);
/** What can be stood on. */
export const SOLID = ROCK | LEDGE | CRATE | MACHINE;
/** What stops a moth. */
export const MOTH_PROOF = ROCK | CRATE | MACHINE | DECK;
/** What casts a shadow, and shields a moth from the sword. */
export const OPAQUE = ROCK | CRATE | MACHINE;

/**
 * In Tiled, the properties `collisionLayer`, `sensor` and `oneWay` say how a tile or an object collides.
 * A tile without them is rock, and a slope is a polygon from the tile collision editor.
 * @param {string} text Of the TMX file.
 */
export const loadLevel = (text) =>
  loadTiled(text, {
    layers: ["Scenery", "Ground", "Things"],
    collisionLayers: {
      Ledge: LEDGE,
      Ladder: LADDER,
      Spikes: SPIKES,
      CrateStop: CRATE_STOP,
      Crate: CRATE,
      Machine: MACHINE,
      Beacon: BEACON,
    },
  });
