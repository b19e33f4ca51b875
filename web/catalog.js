// Every scene of the demo: its link, its words and its files.
/** @import { Scene, Stage } from "./stage/stage.js" */

/**
 * @typedef {object} Entry
 * @property {string} id The link is `#id`.
 * @property {string} [number] Of one of the nine examples.
 * @property {string} title
 * @property {string} summary
 * @property {string} text
 * @property {string} help How to work it, on any device.
 * @property {string} [keys] Follows `help`, except on a device without a keyboard.
 * @property {string} [module] Default: `scenes/<id>.js`.
 * @property {string} [source] The file whose `#region shown` is printed beside the stage. Default: the module.
 * @property {number[]} [size] Of the stage, in scene units.
 */

const ARROW_KEYS = "`←` `↑` `↓` `→` move, with `Shift` finely.";
const DRAG = { help: "Drag, or tap where it should go.", keys: ARROW_KEYS };
const DRAG_MANY = {
  help: "Drag anything. A tap on the board brings the thing that is marked.",
  keys: `${ARROW_KEYS} \`Space\` marks the next thing.`,
};
/** @param {{ help: string, keys: string }} moving */
const turning = ({ help, keys }) => ({
  help: `${help} Drag a knob to turn.`,
  keys: `${keys} \`Q\` and \`E\` turn.`,
});
const FLIGHT = "Each dot of a trail is one frame. Pause, then step, to watch a single frame.";
const SWEPT = "A gold tag gives t, the part of its frame that had passed at a swept hit.";

/** @param {string} id */
const game = (id) => ({ id, module: `games/${id}/index.js`, source: `games/${id}/rules.js` });

/** @type {{ name: string, text: string, entries: Entry[] }[]} */
export const sections = [
  {
    name: "Methods",
    text: "Four ways to ask whether two things touch, from the cheapest to the most exact.",
    entries: [
      {
        id: "grid",
        title: "Tile grid",
        summary: "Look in the four cells next door.",
        text: "When things fill whole cells and move by whole cells, collision is a look-up. The crate looks in the four outlined cells, and the walls that it finds there dim. From row 3, column 2 it finds walls in (2,2), (3,1) and (4,2), and (3,3) free.",
        help: "Drag or tap, and the crate walks there.",
        keys: "`←` `↑` `↓` `→` move it a cell.",
      },
      {
        id: "rectangle",
        title: "Rectangle",
        summary: "Overlap on both axes at once.",
        text: "Two boxes hit when their centres differ by less than half their summed widths, and by less than half their summed heights. The rulers show each axis: one overlap is not enough.",
        ...DRAG_MANY,
      },
      {
        id: "circle",
        title: "Circle",
        summary: "One distance against two radii.",
        text: "Two circles hit when `dx² + dy² < (r1 + r2)²`. Turning changes nothing, which makes this the test for balls and bullets.",
        ...DRAG_MANY,
      },
      {
        id: "pixel",
        title: "Pixel",
        summary: "Only what is drawn can be hit.",
        text: "A mask keeps one bit for each pixel, and stays exact at any angle and scale. Thread the key between the arms: nothing dims until two solid pixels meet. Point or tap anywhere to test that one point.",
        ...turning({
          help: "Drag the key or the octopus. A tap moves neither.",
          keys: `${ARROW_KEYS} \`Space\` marks the octopus, then the point.`,
        }),
      },
    ],
  },
  {
    name: "Examples",
    text: "Nine classic lessons from the days of Flash. In each, the thing that is hit dims.",
    entries: [
      {
        id: "example-1",
        number: "1",
        title: "Box or point",
        summary: "The two forms of Flash's hitTest.",
        text: "`hitTest(clip)` compares bounding boxes, so it fires too early: try a corner of the frame. Now switch “Flash compares” to “Shape and point”: `hitTest(x, y, true)` tests the shape against one point, so the ball can enter the moon's hollow, but also sink halfway into it.",
        ...DRAG,
      },
      {
        id: "example-2",
        number: "2",
        title: "Ring by point",
        summary: "The shape test reacts late.",
        text: "Flash can test a shape only against a point, here the ball's centre. The ball is well into the red band before the band notices.",
        ...DRAG,
      },
      {
        id: "example-2-2",
        number: "2-2",
        title: "Ring by box",
        summary: "A box knows nothing of holes.",
        text: "With bounding boxes the ring is dim whenever the ball is inside it, though nothing touches.",
        ...DRAG,
      },
      {
        id: "example-3",
        number: "3",
        title: "Too fast to see",
        summary: "Red jumps clean over blue.",
        text: "`hitTest` runs once a frame. The slow green ball is seen. At 140 pixels a frame, the red one is in front of the blue ball in one frame and behind it in the next. At other speeds it is a matter of luck: red is seen only if a frame happens to land on blue.",
        help: `${FLIGHT} ${SWEPT}`,
      },
      {
        id: "example-4",
        number: "4",
        title: "By distance",
        summary: "Exact for circles, touching included.",
        text: "Two balls hit when the distance of their centres is at most `r1 + r2`. Here touching counts, which is what `touching: true` asks for.",
        ...DRAG,
      },
      {
        id: "example-4-2",
        number: "4-2",
        title: "Ring by distance",
        summary: "Dim exactly on the band.",
        text: "Compare the distance with both of the ring's radii, and the band dims exactly when the ball meets it, from inside or from outside. The ball hits while its centre is between the dashed circles.",
        ...DRAG,
      },
      {
        id: "example-4-3",
        number: "4-3",
        title: "Still too fast",
        summary: "An exact test, asked too seldom.",
        text: "The distance test is exact, but it still looks only once a frame, so at 140 pixels a frame the red ball still passes through. Change its speed, and it is seen only when a frame happens to land on blue.",
        help: FLIGHT,
      },
      {
        id: "example-5",
        number: "5",
        title: "Swept",
        summary: "Caught at any speed.",
        text: "Within a frame each ball moves in a straight line, so the moment when their distance equals `r1 + r2` can be solved for. `sweep` does that, so red is caught at any speed, and each ball stops where it first touches. Its answer is a time `t` from 0 to 1: a tag of `t = 0.05` says that the ball had made 5% of that frame's move.",
        help: FLIGHT,
      },
      {
        id: "example-5-2",
        number: "5-2",
        title: "Enter and exit",
        summary: "The times of contact and separation.",
        text: "The frame begins with green at the dashed ring, `dx` and `dy` from blue's centre, moving `v` a frame. The balls touch when `(dx + v·t)² + dy² = (r1 + r2)²`. That has two roots: t1, when they meet, and t2, when they part. Both are counted in frames from the ring, so an event belongs to the frame in which its time lies between 0 and 1.",
        help: FLIGHT,
      },
    ],
  },
  {
    name: "Workshop",
    text: "Any shape, any angle, any speed. Bring your own sprites.",
    entries: [
      {
        id: "your-sprites",
        title: "Your sprites",
        summary: "Drop in two PNGs of your own.",
        text: "Choose two images, or drop them on the stage, then drag and turn them. Both are shown at one scale. A pixel is solid when its alpha reaches the threshold; the rest are drawn as ghosts. Your files stay in this tab.",
        ...turning(DRAG_MANY),
      },
      {
        id: "tunnelling",
        title: "Tunnelling",
        summary: "A bullet and a sword that cannot skip.",
        text: "Sweeps work on pixels, and on turns. Tested once a frame, a fast bullet or a swung sword can skip the moon. Swept, each stops at the first solid pixel in its way. Drag and turn the moon to let them graze a horn.",
        ...turning({ ...DRAG, help: `${SWEPT} Drag the moon, or tap where it should go.` }),
      },
      {
        id: "playground",
        title: "Playground",
        summary: "Every query on every pair of shapes.",
        text: "Choose any two kinds of shape. Push them together for the contact, pull them apart for the closest points, and drag the round handles to aim a ray or a sweep. The sweep can turn A as it goes.",
        ...turning(DRAG_MANY),
      },
      {
        id: "bitmapdata",
        title: "BitmapData",
        summary: "Flash's pixel test, and its blind spot.",
        text: "`BitmapData.hitTest` compares two images pixel by pixel, each with an alpha threshold. It knows nothing of rotation: turn the comet, and Flash goes on testing the upright ghost.",
        ...turning(DRAG),
      },
    ],
  },
  {
    name: "Games",
    text: "Whole games, each with rules short enough to read as a recipe.",
    entries: [
      {
        ...game("blocks"),
        size: [480, 520],
        title: "Falling blocks",
        summary: "One question: does it fit?",
        text: "Moving, turning, kicking off a wall, landing and losing are all the same question to the grid: `fits`.",
        help: "The faint piece shows where a drop would land.",
        keys: "`←` `→` move, `↑` turns, `↓` lowers, `Space` drops. `Esc` pauses.",
      },
      {
        ...game("sokoban"),
        size: [640, 464],
        title: "Sokoban",
        summary: "Six warehouses to put in order.",
        text: "Push every crate onto a green mark. Walls and crates are cells of one grid, and a crate moves only if it `fits` one cell further on.",
        help: "Swipe to take a step. This browser remembers your level.",
        keys: "`←` `↑` `↓` `→` walk, `Z` undoes, `R` starts the level again.",
      },
      {
        ...game("shooter"),
        size: [720, 600],
        title: "Bullet storm",
        summary: "10,000 bullets, each one tested.",
        text: "Ten thousand bullets against turning, pixel-exact ships. Your gun aims itself and chews through armour a few pixels at a time: bore down to each red core, and shelter behind the wrecks.",
        help: "Drag anywhere to fly.",
        keys: "`←` `↑` `↓` `→` fly, with `Shift` slowly. `Esc` pauses.",
      },
      {
        ...game("crater"),
        size: [384, 256],
        title: "Crater",
        summary: "Dig for gems with a mortar.",
        text: "The whole landscape is one mask. You walk its slopes by move-and-slide, and fast shells blow holes in it. Dig out every gem, mind the bats, and stay out of the lava. A snapshot of each frame lets you rewind ten seconds, ground and all.",
        help: "Click or tap to fire there.",
        keys: "`A` `D` or `←` `→` walk, `W` or `Space` flies, `↑` `↓` aim, `X` fires, holding `R` rewinds. `Esc` pauses.",
      },
      {
        ...game("platformer"),
        size: [400, 240],
        title: "Lamplight",
        summary: "Slopes, lifts and a thousand moths.",
        text: "The level is a Tiled map, with slopes, ledges, a ladder, crates, a lift and a see-saw. A thousand moths are kept apart, and chase your lamp wherever its light reaches them. The sword hits by its pixels, all along its swing. Light the four beacons before your flame is out.",
        help: "Down drops through a ledge. A beacon fills your lamp. On a touch screen, Swat stays on until it is tapped again. The times are what collision costs in one frame on your machine, of the 16.7 ms that a frame has.",
        keys: "`←` `→` walk, `↑` `↓` climb, `Space` jumps, `X` swings the sword, `V` shows the shapes. `Esc` pauses.",
      },
      {
        ...game("arena"),
        size: [480, 320],
        title: "Scarab vault",
        summary: "Sight, ricochets and a heavy boss.",
        text: "A world seen from above, with walls from a Tiled map. Guards see in cones, and one that spots you wakes the scarabs and their queen, who is too heavy for them to shove. Shots ricochet and never hit their shooter. A grenade bounces, comes to rest, and blasts only what it can see. Beat the guards and the queen.",
        help: "Hold a click or a finger to fire there. On a touch screen the left stick walks, and the right one aims and fires. Your own grenade can hurt you.",
        keys: "`W` `A` `S` `D` or the arrows walk, the mouse aims, `X` fires too, and `Space` or a right click throws a grenade. `Esc` pauses.",
      },
      {
        ...game("lab"),
        size: [720, 300],
        title: "Stress lab",
        summary: "What each method costs and gets wrong.",
        text: "Six ways to find the hits in one crowd, timed on your machine and judged against exact pixels. The field shows the chosen one: red lines are hits that it invents, and green lines are hits that it misses.",
        help: "Each time is the median of recent runs over the same recorded frames: poses in, pairs out, no drawing. The judge is Combined, which Pixel checks pair by pair. The swept judge is Fast, which counts hits between two frames too. In every row, hits less false plus missed make the exact hits.",
      },
    ],
  },
];

export const entries = sections.flatMap((section) => section.entries);

/** @param {Entry} entry */
export const modulePath = (entry) => entry.module ?? `scenes/${entry.id}.js`;

/** @param {string} path Relative to this folder. */
export const fileUrl = (path) => new URL(path, import.meta.url).href;

/**
 * @param {Entry} entry
 * @returns {Promise<{ default: (stage: Stage) => Scene, actionScript?: string }>}
 */
export const load = (entry) => import(fileUrl(modulePath(entry)));
