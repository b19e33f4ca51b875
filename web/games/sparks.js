// Bursts of debris. They are only drawn, and collide with nothing.
/** @import { Vec } from "hittest" */

const LIFE = 36;

/** @param {number} size @param {number} gravity */
export function sparks(size, gravity) {
  /** @type {{ x: number, y: number, vx: number, vy: number, life: number, color: string }[]} */
  let all = [];
  return {
    /** @param {Vec} at @param {number} count @param {number} speed @param {string[]} colors */
    burst({ x, y }, count, speed, colors) {
      for (let index = 0; index < count; index++) {
        const [angle, pace] = [Math.random() * Math.PI * 2, Math.random() * speed];
        const [vx, vy] = [Math.cos(angle) * pace, Math.sin(angle) * pace];
        all.push({
          x,
          y,
          vx,
          vy,
          life: LIFE * (0.5 + Math.random() / 2),
          color: colors[index % colors.length],
        });
      }
    },
    update() {
      for (const spark of all) {
        spark.x += spark.vx;
        spark.y += spark.vy;
        spark.vy += gravity;
      }
      all = all.filter((spark) => spark.life-- > 0);
    },
    /** @param {CanvasRenderingContext2D} pen */
    draw(pen) {
      for (const { x, y, life, color } of all) {
        const side = size * Math.min(1, (2 * life) / LIFE);
        pen.fillStyle = color;
        pen.fillRect(x - side / 2, y - side / 2, side, side);
      }
    },
  };
}
