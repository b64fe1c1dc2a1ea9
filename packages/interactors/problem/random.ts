// Saved cases hold seeds, so this stream is part of the case format and must never change.
import type { Random } from "./problem.ts";

export const MAX_SEED = 2 ** 32 - 1;

/** An arbitrary constant that keeps the seed 0 from giving the key 0. */
const SEED_SALT = 0x51ed270b;
/** 2^32 divided by the golden ratio. It is odd, so the counter takes every 32-bit value before it repeats. */
const COUNTER_STEP = 0x9e3779b9;

/** MurmurHash3's finalizer. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** Each `stream` of a seed is independent, so game 1,000,000 is drawn without drawing the games before it. */
export function createRandom(seed: number, stream: number = 0): Random {
  const key = mix(seed ^ SEED_SALT);
  let counter = mix(key + stream);
  const fraction = (): number => {
    counter = (counter + COUNTER_STEP) | 0;
    return mix(mix(counter) ^ key) / 2 ** 32;
  };
  const int = (min: number, max: number): number => min + Math.floor(fraction() * (max - min + 1));
  return { fraction, int, pick: (items) => items[int(0, items.length - 1)] };
}
