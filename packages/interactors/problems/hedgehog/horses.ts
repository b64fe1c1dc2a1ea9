// The horses by name.
import { createRandom, MAX_SEED, parseChoice, parseInteger, type Random } from "pursuit";
import { guideOf } from "./guide.ts";
import { ambush, block, gambit, pounce, search } from "./hostile.ts";
import { learned } from "./learned.ts";
import { LEARNED_WEIGHTS } from "./learned_weights.ts";
import { perfect } from "./minimax.ts";
import type { Policy } from "./policy.ts";
import { FAMILIES, tethered } from "./programs.ts";
import { follow, parseScript } from "./script.ts";
import { bump, chase, circle, drift, flee, gallop, lazy, moody, rim, shy, still, walk } from "./wanderers.ts";

interface Horse {
  /** A phantom answers only a call on the last possible cell; other horses start on a random cell. */
  readonly phantom: boolean;
  /** The largest valley that it can play in. */
  readonly maxCells?: number;
  /** It plays only when named, so that a seed draws the same cases as before it was added. */
  readonly onRequest?: boolean;
  readonly create: (random: Random, rows: number, columns: number) => Policy;
}

/** What phantom-learned thinks of a position, which can also guide the beam. */
export const LEARNED_GUIDE = guideOf(LEARNED_WEIGHTS);

/** A horse of a family. Unless `program` says which, its seed draws one. */
function generated(family: string, program?: number): Horse["create"] {
  return (random, rows, columns) =>
    FAMILIES[family](program === undefined ? random : createRandom(program, 1), rows, columns)(random);
}

/** Names each walk as a horse of this kind. */
function named(kind: string, walks: Record<string, Horse["create"]>, more?: Partial<Horse>): Record<string, Horse> {
  return Object.fromEntries(
    Object.entries(walks).map(([name, create]) => [
      `${kind}-${name}`,
      { phantom: kind === "phantom", create, ...more },
    ]),
  );
}

/** Each family, with a program that the horse's seed draws. */
const GENERATED = Object.fromEntries(Object.keys(FAMILIES).map((family) => [family, generated(family)]));

/** A seed picks among them by their order. */
export const HORSES: Readonly<Record<string, Horse>> = {
  ...named("hidden", { still, walk, gallop, flee, lazy, bump, drift, circle, rim, chase, shy, moody }),
  ...named("phantom", { still, walk, gallop, lazy, circle, block, gambit, search, ambush }),
  ...named("phantom", { perfect }, { maxCells: 16 }),
  ...named("phantom", { learned: learned(LEARNED_GUIDE), fidget: tethered(walk, 1), pounce }, { onRequest: true }),
  ...named("hidden", GENERATED, { onRequest: true }),
  ...named("phantom", GENERATED, { onRequest: true }),
};

/** Takes a name of HORSES, one program of a family ("phantom-script:7"), or a script ("phantom:R+15R15L"). */
export function horseNamed(name: string): Horse {
  const [, kind, family, detail] = /^(hidden|phantom)(?:-(\w+))?:(.*)$/.exec(name) ?? [];
  if (!kind) return HORSES[parseChoice(name, "horse", Object.keys(HORSES))];
  if (!family) {
    const { opening, loop } = parseScript(detail);
    return { phantom: kind === "phantom", create: () => follow(opening, loop) };
  }
  const program = parseInteger(detail, "the number of a horse's program", 0, MAX_SEED);
  return {
    phantom: kind === "phantom",
    create: generated(parseChoice(family, "family", Object.keys(FAMILIES)), program),
  };
}
