// Every scene of the demo: its link, its words and its files.
/** @import { Scene, Stage } from "./stage/stage.js" */

/**
 * @typedef {object} Entry
 * @property {string} id The link is `#id`.
 * @property {string} [number] Of one of the nine examples.
 * @property {string} title
 * @property {string} summary
 * @property {string} text
 * @property {string} help
 * @property {string} [module] Default: `scenes/<id>.js`.
 * @property {string} [source] The file whose `#region shown` is printed beside the stage. Default: the module.
 * @property {number[]} [size] Of the stage, in scene units.
 */

const DRAG = "Drag or tap. Keys: `←` `↑` `↓` `→` move, with `Shift` finely.";
const DRAG_MANY = `${DRAG} \`Space\` takes the next thing.`;
const TURN_MANY = `${DRAG_MANY} The knob, or \`Q\` and \`E\`, turns it.`;
const FLIGHT = "Each dot of a trail is one frame. Pause, then step, to watch a single frame.";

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
        text: "When things fill whole cells and move by whole cells, collision is a look-up. A cell meets its four neighbours, which dim here: row 3, column 2 meets (3,1), (3,3), (2,2) and (4,2).",
        help: "Drag or tap to lead the crate. Keys: `←` `↑` `↓` `→`.",
      },
      {
        id: "rectangle",
        title: "Rectangle",
        summary: "Overlap on both axes at once.",
        text: "Two boxes hit when their centres differ by less than half their summed widths, and by less than half their summed heights. The rulers show each axis: one overlap is not enough.",
        help: DRAG_MANY,
      },
      {
        id: "circle",
        title: "Circle",
        summary: "One distance against two radii.",
        text: "Two circles hit when `dx² + dy² < (r1 + r2)²`. Turning changes nothing, which makes this the test for balls and bullets.",
        help: DRAG_MANY,
      },
      {
        id: "pixel",
        title: "Pixel",
        summary: "Only what is drawn can be hit.",
        text: "A mask keeps one bit for each pixel, and stays exact at any angle and scale. Thread the key between the arms: nothing dims until two solid pixels meet. Point at the octopus to test a single point.",
        help: TURN_MANY,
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
        text: "`hitTest(clip)` compares bounding boxes, so it fires too early: try a corner of the frame. `hitTest(x, y, true)` tests the shape against one point, so the ball can enter the moon's hollow, but also sink halfway into it.",
        help: DRAG,
      },
      {
        id: "example-2",
        number: "2",
        title: "Ring by point",
        summary: "The shape test reacts late.",
        text: "Flash can test a shape only against a point, here the ball's centre. The ball is well into the red band before the band notices.",
        help: DRAG,
      },
      {
        id: "example-2-2",
        number: "2-2",
        title: "Ring by box",
        summary: "A box knows nothing of holes.",
        text: "With bounding boxes the ring is dim whenever the ball is inside it, though nothing touches.",
        help: DRAG,
      },
      {
        id: "example-3",
        number: "3",
        title: "Too fast to see",
        summary: "Red jumps clean over blue.",
        text: "`hitTest` runs once a frame. The slow green ball is seen. The red one is in front of the blue ball in one frame and behind it in the next, so its signboard never reports a hit.",
        help: FLIGHT,
      },
      {
        id: "example-4",
        number: "4",
        title: "By distance",
        summary: "Exact for circles, touching included.",
        text: "Two balls hit when the distance of their centres is at most `r1 + r2`. Here touching counts, which is what `touching: true` asks for.",
        help: DRAG,
      },
      {
        id: "example-4-2",
        number: "4-2",
        title: "Ring by distance",
        summary: "Dim exactly on the band.",
        text: "Compare the distance with both of the ring's radii, and the band dims exactly when the ball meets it, from inside or from outside. The ball hits while its centre is between the dashed circles.",
        help: DRAG,
      },
      {
        id: "example-4-3",
        number: "4-3",
        title: "Still too fast",
        summary: "An exact test, asked too seldom.",
        text: "The distance test is exact, but it still looks only once a frame, and the red ball still passes through.",
        help: FLIGHT,
      },
      {
        id: "example-5",
        number: "5",
        title: "Swept",
        summary: "Caught at any speed.",
        text: "Within a frame each ball moves in a straight line, so the moment when their distance equals `r1 + r2` can be solved for. `sweep` does that, and red is caught at any speed.",
        help: FLIGHT,
      },
      {
        id: "example-5-2",
        number: "5-2",
        title: "Enter and exit",
        summary: "The times of contact and separation.",
        text: "The equation has two roots: t1, when the balls meet, and t2, when they part. Both are counted in frames from the start of this one, so an event belongs to the frame in which its time lies between 0 and 1.",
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
        text: "Drop two PNGs on the stage, then drag and turn them. A pixel is solid when its alpha reaches the threshold; the rest are drawn as ghosts. Your files stay in this tab.",
        help: TURN_MANY,
      },
      {
        id: "tunnelling",
        title: "Tunnelling",
        summary: "A pixel bullet that cannot skip.",
        text: "Sweeps work on pixels too. Tested once a frame, this bullet skips the moon. Swept, it hits the very pixel in its way, by geometry and not by sub-steps. Drag and turn the moon to let it graze a horn.",
        help: `${DRAG} The knob, or \`Q\` and \`E\`, turns the moon.`,
      },
      {
        id: "playground",
        title: "Playground",
        summary: "Every query on every pair of shapes.",
        text: "Choose any two kinds of shape. Push them together for the contact, pull them apart for the closest points, and drag the round handles to aim a ray or a sweep.",
        help: TURN_MANY,
      },
      {
        id: "bitmapdata",
        title: "BitmapData",
        summary: "Flash's pixel test, and its blind spot.",
        text: "`BitmapData.hitTest` compares two images pixel by pixel, each with an alpha threshold. It knows nothing of rotation: turn the comet, and Flash goes on testing the upright ghost.",
        help: `${DRAG} The knob, or \`Q\` and \`E\`, turns the comet.`,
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
        help: "`←` `→` move, `↑` turns, `↓` lowers, `Space` drops. `Esc` pauses.",
      },
      {
        ...game("sokoban"),
        size: [640, 464],
        title: "Sokoban",
        summary: "Six warehouses to put in order.",
        text: "Push every crate onto a green mark. Walls and crates are cells of one grid, and a crate moves only if it `fits` one cell further on.",
        help: "`←` `↑` `↓` `→` or a swipe to walk, `Z` to undo, `R` to start the level again.",
      },
      {
        ...game("shooter"),
        size: [720, 600],
        title: "Bullet storm",
        summary: "10,000 bullets, each one tested.",
        text: "Ten thousand bullets against turning, pixel-exact ships. Your gun aims itself and chews through armour a few pixels at a time: bore down to each red core, and shelter behind the wrecks.",
        help: "`←` `↑` `↓` `→` or drag anywhere to fly, `Shift` to creep. `Esc` pauses.",
      },
      {
        ...game("crater"),
        size: [384, 256],
        title: "Crater",
        summary: "Dig for gems with a mortar.",
        text: "The whole landscape is one mask. You walk its slopes by move-and-slide, and fast shells blow holes in it. Dig out every gem, mind the bats, and stay out of the lava.",
        help: "`A` `D` or `←` `→` walk, hold `W` or `Space` to fly. Click or tap to fire there, or aim with `↑` `↓` and fire with `X`.",
      },
      {
        ...game("lab"),
        size: [720, 540],
        title: "Stress lab",
        summary: "What each method costs and gets wrong.",
        text: "Choose a method by measuring it. The plot is its time per frame on your machine. Red lines are hits that it invents and gold lines are hits that it misses, judged against exact pixels.",
        help: "Drawing is not timed. With the swept judge, hits between two frames count too, so speed matters.",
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
