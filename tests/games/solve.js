// A breadth-first Sokoban solver that knows nothing of the game's own rules.

export const STEPS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };

/** The names of the fewest steps that solve a level, or null. */
export function solve(plan) {
  const [width, letters] = [plan[0].length, [...plan.join("")]];
  const where = (wanted) => [...letters.keys()].filter((index) => wanted.includes(letters[index]));
  const goal = where(".*+").join();
  const isWall = (cell) => letters[cell] === "#";
  const isCorner = (cell) =>
    (isWall(cell - 1) || isWall(cell + 1)) && (isWall(cell - width) || isWall(cell + width));
  const queue = [{ keeper: where("@+")[0], crates: where("$*") }];
  const seen = new Set();
  for (const state of queue) {
    if (state.crates.join() === goal) {
      const names = [];
      for (let at = state; at.name; at = at.from) names.unshift(at.name);
      return names;
    }
    for (const [name, [dx, dy]] of Object.entries(STEPS)) {
      const keeper = state.keeper + dx + dy * width;
      const beyond = keeper + dx + dy * width;
      let { crates } = state;
      if (isWall(keeper)) continue;
      if (crates.includes(keeper)) {
        const lost = isCorner(beyond) && !".*+".includes(letters[beyond]);
        if (isWall(beyond) || crates.includes(beyond) || lost) continue;
        crates = crates.map((crate) => (crate === keeper ? beyond : crate)).sort((a, b) => a - b);
      }
      const key = `${keeper} ${crates}`;
      if (!seen.has(key)) queue.push({ keeper, crates, name, from: state });
      seen.add(key);
    }
  }
  return null;
}
