// flash.geom.ColorTransform, which `BitmapData.draw` takes.

import { instance } from "../errors.js";

/** Each channel, from 0 to 255, becomes channel * multiplier + offset. */
export class ColorTransform {
  constructor(
    redMultiplier = 1,
    greenMultiplier = 1,
    blueMultiplier = 1,
    alphaMultiplier = 1,
    redOffset = 0,
    greenOffset = 0,
    blueOffset = 0,
    alphaOffset = 0,
  ) {
    this.redMultiplier = Number(redMultiplier);
    this.greenMultiplier = Number(greenMultiplier);
    this.blueMultiplier = Number(blueMultiplier);
    this.alphaMultiplier = Number(alphaMultiplier);
    this.redOffset = Number(redOffset);
    this.greenOffset = Number(greenOffset);
    this.blueOffset = Number(blueOffset);
    this.alphaOffset = Number(alphaOffset);
  }

  /** The offsets as 0xRRGGBB. Setting it paints everything that colour and leaves alpha alone. */
  get color() {
    return ((this.redOffset << 16) | (this.greenOffset << 8) | this.blueOffset) >>> 0;
  }
  set color(value) {
    this.redMultiplier = this.greenMultiplier = this.blueMultiplier = 0;
    this.redOffset = (value >>> 16) & 255;
    this.greenOffset = (value >>> 8) & 255;
    this.blueOffset = value & 255;
  }

  /** ActionScript 2's name for `color`. */
  get rgb() {
    return this.color;
  }
  set rgb(value) {
    this.color = value;
  }

  /** @param {ColorTransform} second Applied before this one, as Flash Player did. */
  concat(second) {
    instance(second, ColorTransform, "second", "ColorTransform");
    for (const channel of CHANNELS) {
      this[`${channel}Offset`] += this[`${channel}Multiplier`] * second[`${channel}Offset`];
      this[`${channel}Multiplier`] *= second[`${channel}Multiplier`];
    }
  }

  toString() {
    const multipliers = CHANNELS.map((name) => `${name}Multiplier=${this[`${name}Multiplier`]}`);
    const offsets = CHANNELS.map((name) => `${name}Offset=${this[`${name}Offset`]}`);
    return `(${[...multipliers, ...offsets].join(", ")})`;
  }
}

const CHANNELS = /** @type {const} */ (["red", "green", "blue", "alpha"]);
