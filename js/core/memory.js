// Counts what is alive, for finding leaks.
import { load, u8 } from "./module.js";

export const live = { shapes: 0, bodies: 0 };

/** @returns {{ bytes: number, shapes: number, bodies: number, reserved: number, allocations: number }} */
export function memoryUsage() {
  const core = load();
  const bytes = core.hittest_bytes_in_use();
  return { bytes, ...live, reserved: u8.length, allocations: core.hittest_allocation_count() };
}
