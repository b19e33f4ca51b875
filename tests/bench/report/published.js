// The rows that docs/performance.md shows: those that help a user choose. The command prints the rest.

export const PUBLISHED = {
  games: [
    "game-platformer",
    "game-shooter",
    "game-crowd",
    "game-artillery",
    "game-pinball",
    "game-breakout",
    "lamplight",
  ],
  worlds: ["circles", "mixed", "sprites", "bullets", "level-rays", "tile-walkers-bulk"],
  calls: [
    "move-box",
    "move-capsule",
    "move-hills",
    "octagons",
    "masks-fractional",
    "masks-rotated",
    "contact-turned",
  ],
  methods: ["method-crowd"],
  costs: ["size", "first-answer", "memory-body", "snapshot"],
};

export const isPublished = ({ id }) => Object.values(PUBLISHED).flat().includes(id);
