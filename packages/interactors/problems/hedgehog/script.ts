// A horse's steps as a script: "R2D+15R15L" is R, D, D, and then 15 R and 15 L for ever. Without a loop it then stands.
import { InputError } from "pursuit";
import { orStand, type Policy } from "./policy.ts";
import { letterOf, STEPS, type Step } from "./position.ts";

export interface Script {
  readonly opening: readonly Step[];
  readonly loop: readonly Step[];
}

/** Where a step is not allowed, the horse stands instead. */
export function follow(opening: readonly Step[], loop: readonly Step[]): Policy {
  let taken = 0;
  return (valley) => {
    const at = taken++;
    return orStand(opening[at] ?? loop[(at - opening.length) % loop.length], valley);
  };
}

const RUN = /([1-9]\d{0,3})?([LRUD.])/g;
const MAX_STEPS = 10000;

function parseSteps(text: string): Step[] {
  const stray = text.replace(RUN, "");
  if (stray !== "") {
    const rule = 'a script is made of L, R, U, D and ".", each with an optional count from 1 to 9999 before it';
    throw new InputError(`${rule}, got ${JSON.stringify(stray.slice(0, 20))}`);
  }
  const steps: Step[] = [];
  for (const [, count = "1", letter] of text.matchAll(RUN)) {
    steps.push(...new Array<Step>(Number(count)).fill(STEPS[letter]));
    if (steps.length > MAX_STEPS) throw new InputError(`a script's opening or loop has at most ${MAX_STEPS} steps`);
  }
  return steps;
}

export function parseScript(text: string): Script {
  const [opening, loop = ".", ...more] = text.split("+");
  if (text === "" || loop === "" || more.length > 0) {
    throw new InputError(`a script is OPENING, +LOOP or OPENING+LOOP, as in R+15R15L, got ${JSON.stringify(text)}`);
  }
  return { opening: parseSteps(opening), loop: parseSteps(loop) };
}

export function formatScript({ opening, loop }: Script): string {
  const letters = [opening, loop].map((steps) => steps.map(letterOf).join("")).join("+");
  return letters.replace(/(.)\1+/g, (run, letter) => `${run.length}${letter}`);
}
