// A player's way through Lamplight, as the buttons to hold in each frame.

const IDLE = { x: 0, y: 0, jump: false, swing: true };

/** Yields `[leg, input]` for each frame, from the start to the last beacon. A leg that takes too long throws. */
export function* route({ hero, things, ...game }) {
  const { body } = hero;
  const lift = things.find((thing) => thing.data.class === "lift");

  function* hold(leg, buttons, done) {
    for (let frames = 0; !done(); frames++) {
      if (frames > 700) throw new Error(`"${leg}" never ends: the hero is at ${body.x}, ${body.y}`);
      yield [leg, { ...IDLE, ...buttons }];
    }
  }
  function* jumpRight(leg) {
    yield [leg, IDLE];
    yield [leg, { ...IDLE, x: 1, jump: true }];
    yield* hold(leg, { x: 1, jump: true }, () => hero.ground);
  }

  yield* hold("hill", { x: 1 }, () => body.x > 240);
  yield* hold("push the crates", { x: 1 }, () => body.x > 347.9);
  yield* jumpRight("on to a crate");
  yield* jumpRight("on to the wall");
  yield* hold("to the ladder", { x: 1 }, () => body.x > 455);
  yield* hold("ladder", { y: -1 }, () => body.y < 140 && hero.ground);
  yield* hold("see-saw", { x: 1 }, () => body.x > 630);
  yield* jumpRight("off the see-saw");
  yield* hold("to the ledges", { x: 1 }, () => body.x > 770);
  yield* hold("drop through", { y: 1 }, () => body.y > 360);
  yield* hold("cavern", { x: 1 }, () => body.x > 1044);
  yield* jumpRight("over the spikes");
  yield* hold("to the lift", { x: 1 }, () => body.x > 1170);
  yield* hold("wait for the lift", {}, () => hero.ground === lift);
  yield* hold("lift", {}, () => body.y < 105.01);
  yield* hold("last beacon", { x: -1 }, () => game.unlit.size === 0);
}
