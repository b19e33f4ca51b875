// Runs in a page: draws scenes with BitmapData.draw, with paint, and with the canvas's own calls.
import { Bitmap, BitmapData, Matrix, paint, Shape, Sprite } from "../../js/flash/index.js";

const SIZE = 160;

function newContext(width = SIZE, height = SIZE) {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
}

/** Soft shapes on a clear ground, so that a sample from the next pixel is only a little different. */
function sprite() {
  const context = newContext(64, 48);
  const glow = context.createRadialGradient(24, 20, 4, 32, 24, 40);
  glow.addColorStop(0, "#fc0");
  glow.addColorStop(1, "#04f4");
  context.fillStyle = glow;
  context.fillRect(0, 0, 64, 48);
  return context.canvas;
}

function shape(draw, properties = {}) {
  const made = new Shape();
  draw(made.graphics);
  return Object.assign(made, properties);
}

function group(...children) {
  const parent = new Sprite();
  for (const child of children) parent.addChild(child);
  return parent;
}

const STAR = [50, 5, 80, 95, 5, 40, 95, 40, 20, 95];

const star = (winding) => ({
  source: () =>
    shape((g) => {
      g.beginFill(0x2080ff);
      g.drawPath([1, 2, 2, 2, 2], STAR, winding);
    }),
  reference(context) {
    context.fillStyle = "#2080ff";
    context.fill(new Path2D(`M${STAR}`), winding.toLowerCase());
  },
});

const stroke = (caps, joints) => ({
  source: () =>
    shape((g) => {
      g.lineStyle(12, 0x008040, 0.6, false, "normal", caps, joints, 5);
      g.drawPath([1, 2, 2, 3], [15, 15, 85, 25, 20, 55, 60, 110, 90, 50]);
      g.drawRect(50, 40, 25, 30);
    }),
  reference(context) {
    const lineCap = caps === "none" ? "butt" : caps;
    Object.assign(context, {
      strokeStyle: "#00804099",
      lineWidth: 12,
      lineCap,
      lineJoin: joints,
      miterLimit: 5,
    });
    context.stroke(new Path2D("M15 15 85 25 20 55Q60 110 90 50"));
    context.stroke(new Path2D("M50 40h25v30h-25z"));
  },
});

const image = (convert, smoothing) => ({
  smoothing,
  source: () => convert(sprite()),
  reference(context) {
    context.imageSmoothingEnabled = smoothing;
    context.drawImage(sprite(), 0, 0);
  },
});

export const scenes = {
  "even-odd star": star("evenOdd"),
  "non-zero star": star("nonZero"),
  "round stroke": stroke("round", "round"),
  "mitred stroke": stroke("square", "miter"),
  "bevelled stroke": stroke("none", "bevel"),
  "curves and rounded shapes": {
    source: () =>
      shape((g) => {
        g.beginFill(0xff0000);
        g.drawRoundRect(5, 5, 60, 40, 30, 20);
        g.drawEllipse(30, 20, 60, 40);
        g.beginFill(0x0000ff, 0.4);
        g.moveTo(10, 90);
        g.cubicCurveTo(130, 0, -30, 0, 90, 90);
      }),
    reference(context) {
      context.roundRect(5, 5, 60, 40, { x: 15, y: 10 });
      context.moveTo(90, 40);
      context.ellipse(60, 40, 30, 20, 0, 0, 2 * Math.PI);
      context.fillStyle = "#f00";
      context.fill("evenodd");
      context.fillStyle = "#0000ff66";
      context.fill(new Path2D("M10 90C130 0-30 0 90 90"));
    },
  },
  "a nested, faded and masked child": {
    source() {
      const mask = shape(
        (g) => {
          g.beginFill(0);
          g.drawCircle(0, 0, 40);
          g.drawCircle(0, 0, 15);
        },
        { x: 50, y: 50 },
      );
      const bar = shape(
        (g) => {
          g.beginFill(0x8000ff);
          g.drawRect(0, 0, 40, 60);
        },
        { x: 40, rotation: 30, scaleX: 2, mask },
      );
      return group(mask, Object.assign(group(bar), { y: 5, alpha: 0.75 }));
    },
    reference(context) {
      context.arc(50, 50, 40, 0, 2 * Math.PI);
      context.arc(50, 50, 15, 0, 2 * Math.PI);
      context.clip("evenodd");
      context.translate(40, 5);
      context.rotate(Math.PI / 6);
      Object.assign(context, { fillStyle: "#8000ff", globalAlpha: 0.75 });
      context.fillRect(0, 0, 80, 60);
    },
  },
  "a canvas": image((canvas) => canvas, false),
  "an image": image(async (canvas) => {
    const element = Object.assign(new Image(), { src: canvas.toDataURL() });
    await element.decode();
    return element;
  }, true),
  "a BitmapData": image(
    (canvas) => BitmapData.fromImageData(canvas.getContext("2d").getImageData(0, 0, 64, 48)),
    true,
  ),
  "a Bitmap": image((canvas) => new Bitmap(BitmapData.fromImageData(canvas), "never", true), true),
};

/** How two RGBA images differ once premultiplied: the worst channel, and the total as a share of the second's ink. */
function difference({ data: actual }, { data: expected }) {
  let worst = 0;
  let total = 0;
  let ink = 0;
  for (let i = 0; i < actual.length; i++) {
    const [a, b] = [actual, expected].map((data) => (i % 4 === 3 ? data[i] : (data[i] * data[i | 3]) / 255));
    worst = Math.max(worst, Math.abs(a - b));
    total += Math.abs(a - b);
    ink += b;
  }
  return { worst, share: total / ink };
}

/** Compares `draw`, and for a display object `paint`, with the canvas's own picture of a scene. */
export async function compare(name, entries) {
  const { source, reference, smoothing } = scenes[name];
  const object = await source();
  const [expected, painted, drawn] = [newContext(), newContext(), newContext()];
  const pixelsOf = (context) => context.getImageData(0, 0, SIZE, SIZE);
  expected.transform(...entries);
  reference(expected);
  const data = new BitmapData(SIZE, SIZE, true, 0);
  data.draw(object, new Matrix(...entries), null, null, null, smoothing);
  drawn.putImageData(data.toImageData(), 0, 0);
  const results = { draw: difference(pixelsOf(drawn), pixelsOf(expected)) };
  if (object.transform) {
    object.transform.matrix = new Matrix(...entries);
    paint(painted, object);
    results.paint = difference(pixelsOf(painted), pixelsOf(expected));
  }
  document.body.append(expected.canvas, drawn.canvas, painted.canvas);
  return results;
}

/** The red channel that a Bitmap paints before and after an edit, and whether the context's state survived. */
export function paintAroundAnEdit() {
  const context = newContext(2, 2);
  const bitmap = new Bitmap(new BitmapData(1, 1, false, 0x100000));
  context.scale(2, 2);
  const reds = [0x200000, 0].map((next) => {
    paint(context, bitmap);
    bitmap.bitmapData.setPixel(0, 0, next);
    return context.getImageData(1, 1, 1, 1).data[0];
  });
  return { reds, scale: context.getTransform().a, smoothing: context.imageSmoothingEnabled };
}
