// One contender on one scene, inside its own process or page.
//
// A contender is `(scene, settings) => ({ run(tick), read(), reset?() })`: `run` does one frame or one batch of
// calls, `read` gives the answer of the last run, and `reset(tick)` prepares a run off the clock.
import { random } from "../../support/random.js";
import * as scenes from "../scenes/index.js";

/** "file#name" is an export of a file in contenders/. Nothing else is loaded, so no other code shares the JIT. */
async function importContender(reference) {
  const [file, name] = reference.split("#");
  return (await import(`../contenders/${file}.js`))[name];
}

export function buildScene({ scene: [name, parameters], seed, sprites }) {
  return new Map(Object.entries(scenes)).get(name)({ random: random(seed), sprites, ...parameters });
}

export async function buildContender({ contender, settings = {}, wasm }, scene) {
  if (wasm) (await import("../../../js/index.js")).init(new WebAssembly.Module(wasm));
  return (await importContender(contender))(scene, settings);
}

export class Session {
  #tick = 0;
  #runsPerSample = 1;

  /** `now` gives milliseconds. */
  constructor(scene, contender, now = () => performance.now()) {
    Object.assign(this, { scene, contender, now });
  }

  /** The answers at the scene's checked ticks, for a contender that gives them `lag` ticks late. */
  answers(lag = 0) {
    return this.scene.checkTicks.map((tick) => {
      while (this.#tick <= tick + lag) this.#time(1);
      return structuredClone(this.contender.read());
    });
  }

  /** Lets the JIT settle, sizes a sample, and gives the milliseconds that one will take. */
  warmUp({ warmUpMs, sampleMs }) {
    if (this.scene.gameFrames) return this.#warmUpGame(warmUpMs);
    let spent = 0;
    let perRun;
    const deadline = this.now() + 2 * warmUpMs;
    do {
      const ms = this.#time(this.#runsPerSample);
      spent += ms;
      perRun = ms / this.#runsPerSample;
      this.#runsPerSample = Math.max(1, Math.min(4 * this.#runsPerSample, Math.round(sampleMs / perRun)));
    } while (spent < warmUpMs && this.now() < deadline);
    return perRun * this.#runsPerSample;
  }

  #warmUpGame(warmUpMs) {
    const deadline = this.now() + warmUpMs;
    let frames;
    do frames = this.#playGame();
    while (this.now() < deadline);
    return frames.reduce((sum, ms) => sum + ms);
  }

  #playGame() {
    this.#tick = 0;
    return Array.from({ length: this.scene.gameFrames }, () => this.#time(1));
  }

  /**
   * Milliseconds for one call, or for one frame, averaged over a sample so that garbage collection counts.
   * For a game, a list of the milliseconds of each frame.
   */
  sample() {
    if (this.scene.gameFrames) return this.#playGame();
    return this.#time(this.#runsPerSample) / this.#runsPerSample / (this.scene.calls ?? 1);
  }

  #time(runs) {
    const { contender, now } = this;
    let start = now();
    for (let i = 0; i < runs; i++) {
      if (contender.reset) {
        const pause = now();
        contender.reset(this.#tick);
        start += now() - pause;
      }
      contender.run(this.#tick++);
    }
    return now() - start;
  }
}

export async function openSession(job, now) {
  const scene = buildScene(job);
  return new Session(scene, await buildContender(job, scene), now);
}
