// Rows for the calls that games really make, each with its target beside the released commit.
import { released, row } from "./row.js";
import { BULK, EVEN } from "./worlds.js";

/** A corner that two movers take differently sends a body another way, so most bodies must agree, not all. */
const SAME_WAY = { within: 1, mayDiffer: 0.15 };

const SLOPES = ["storeys", { count: 1000, slopes: true }];
const BLOCKS = ["storeys", { count: 1000 }];

const walking = (id, title, scene, settings, faster) =>
  row(id, title, {
    scene,
    contender: "hittest-movers#walk",
    settings,
    against: [released({ faster, ...SAME_WAY })],
  });

const PLATFORMER = { shape: "box", options: "platformer" };
const CAPSULE = { shape: "capsule", options: "none" };

const roaming = (response, verb) =>
  row(`move-circle-${response}`, `A circle that ${verb} on tiles, seen from above`, {
    scene: ["floorFromAbove", { count: 1000 }],
    contender: "hittest-movers#roam",
    settings: { response },
    against: [released({ faster: 3, ...SAME_WAY })],
  });

const jammed = (id, things, round) =>
  row(id, `A push into 12 to 40 jammed ${things}`, {
    scene: ["jams"],
    contender: "hittest-movers#jam",
    settings: { round },
    judged: "worst",
    against: [released({ faster: 10, within: 2 })],
  });

const spawned = (things) =>
  row(`spawn-${things}`, `The first \`separate\` of 1,000 ${things} on one spot`, {
    scene: ["oneSpot", { count: 1000, ofSprites: things === "sprites" }],
    contender: "hittest-movers#spawn",
    against: [released({ faster: 10, mayDiffer: 0.01 })],
  });

const query = (id, title, [name, reference], scene, faster, settings) =>
  row(id, title, {
    scene,
    contender: `hittest-pairs#${name}`,
    reference: `reference#${reference}`,
    within: 1e-7,
    settings: { turned: true, ...settings },
    against: [released({ faster })],
  });

const TURNED_SPRITES = ["turnedSpritePairs", { calls: 200, unscaled: true }];
const polygons = (moving) => ["roundPairs", { calls: 2000, sides: 8, moving }];

export const targets = [
  walking("move-box", "A box on tiles and slopes, with all of a platformer's options", SLOPES, PLATFORMER, 5),
  walking("move-box-blocks", "That box on whole tiles only", BLOCKS, PLATFORMER, 5),
  walking("move-box-each", "That box on tiles and slopes, by `moveAndCollide`", SLOPES, {
    ...PLATFORMER,
    each: true,
  }),
  walking("move-capsule", "A capsule on tiles and slopes", SLOPES, CAPSULE, 3),
  walking("move-capsule-blocks", "That capsule on whole tiles only", BLOCKS, CAPSULE, 3),
  roaming("slide", "slides"),
  roaming("bounce", "bounces"),
  walking(
    "move-hills",
    "A box on pixel hills, with `stepHeight` and `snap`",
    ["hills", { count: 500 }],
    { shape: "box", options: "hills" },
    3,
  ),
  row("lamplight", "Lamplight, the demo's platformer: 1,000 moths, a lamp and its shadows", {
    scene: ["game", { frames: 150 }],
    contender: "lamplight#lamplight",
    against: [released({ faster: 3, within: 8 })],
  }),
  jammed("jam-crates", "crates", false),
  jammed("jam-barrels", "barrels", true),
  spawned("circles"),
  spawned("sprites"),
  query("contact-turned", "`contact` of two turned sprites", ["contact", "overlaps"], TURNED_SPRITES, 8, {
    hitsOnly: true,
  }),
  row("contact-turned-depth", "The mean depth of those contacts: a shorter way out is more exact", {
    scene: TURNED_SPRITES,
    contender: "hittest-pairs#contact",
    settings: { turned: true },
    gauge: "meanAnswer",
    unit: "pixels",
    against: [released({ atMost: 1.001 })],
  }),
  query("contains-turned", "`contains` of a turned convex polygon", ["contains", "contains"], polygons(), 3),
  query("distance-polygons", "`distance` of two convex polygons", ["distance", "distances"], polygons(), 2),
  query("sweep-polygons", "`sweep` of two convex polygons", ["sweep", "sweepTimes"], polygons(true), 2),
  query(
    "times-circles",
    "`overlapTimes` of two circles",
    ["overlapTimes", "overlapTimes"],
    ["roundPairs", { calls: 2000, moving: true }],
    4,
    { turned: false },
  ),
  row("restore-static", "`restore` and a frame: 200 movers among 40,000 static bodies", {
    scene: ["circles", { count: 40_200, moving: 200 }],
    contender: "hittest-rollback#amongStatic",
    settings: { rollBack: true },
    against: [released({ faster: 5 }), { name: "the frame alone", settings: { rollBack: false } }],
  }),
  row("move-and-query-all", "A move and a query for each of 30,000 circles", {
    scene: ["circles", { count: 30_000 }],
    contender: "hittest-worlds#moveAndQuery",
    reference: "reference#neighbourCounts",
    against: [{ name: "3,000", scene: ["circles", { count: 3000 }], atMost: 13 }, released()],
  }),
  row("swept-blades", "A step of 100 turning blades among 10,000 moving circles", {
    scene: ["bladesAmongCircles", { count: 10_000, blades: 100 }],
    contender: "hittest-turning#blades",
    reference: "reference-turning#bladePairs",
    against: [{ name: "the circles alone", ...BULK, scene: EVEN, atMost: 2.5 }, released()],
  }),
];
