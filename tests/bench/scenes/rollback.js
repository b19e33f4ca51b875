// Scenes for snapshots.

/** A crater to dig before each snapshot, in terrain that is solid below a wavy line. */
export function rewindableTerrain({ random, width = 4096, height = 2048, snapshots = 60 }) {
  const data = new Uint8Array(width * height);
  const surface = (x) => Math.round(height / 3 + 200 * Math.sin(x / 300));
  for (let x = 0; x < width; x++) for (let y = surface(x); y < height; y++) data[y * width + x] = 255;
  const craters = Array.from({ length: snapshots }, () => {
    const x = random.int(0, width - 1);
    return { x, y: surface(x) + random.int(0, 400) };
  });
  return { pixels: { width, height, data }, craters, checkTicks: [0] };
}
