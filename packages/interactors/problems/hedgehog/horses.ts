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
function generated(kind: string, family: string, program?: number): Horse {
  return {
    phantom: kind === "phantom",
    onRequest: true,
    create: (random, rows, columns) =>
      FAMILIES[family](program === undefined ? random : createRandom(program, 1), rows, columns)(random),
  };
}

export const HORSES: Readonly<Record<string, Horse>> = {
  "hidden-still": { phantom: false, create: still },
  "hidden-walk": { phantom: false, create: walk },
  "hidden-gallop": { phantom: false, create: gallop },
  "hidden-flee": { phantom: false, create: flee },
  "hidden-lazy": { phantom: false, create: lazy },
  "hidden-bump": { phantom: false, create: bump },
  "hidden-drift": { phantom: false, create: drift },
  "hidden-circle": { phantom: false, create: circle },
  "hidden-rim": { phantom: false, create: rim },
  "hidden-chase": { phantom: false, create: chase },
  "hidden-shy": { phantom: false, create: shy },
  "hidden-moody": { phantom: false, create: moody },
  "phantom-still": { phantom: true, create: still },
  "phantom-walk": { phantom: true, create: walk },
  "phantom-gallop": { phantom: true, create: gallop },
  "phantom-lazy": { phantom: true, create: lazy },
  "phantom-circle": { phantom: true, create: circle },
  "phantom-block": { phantom: true, create: block },
  "phantom-gambit": { phantom: true, create: gambit },
  "phantom-search": { phantom: true, create: search },
  "phantom-ambush": { phantom: true, create: ambush },
  "phantom-perfect": { phantom: true, maxCells: 16, create: perfect },
  "phantom-learned": { phantom: true, onRequest: true, create: learned(LEARNED_GUIDE) },
  "phantom-fidget": { phantom: true, onRequest: true, create: tethered(walk, 1) },
  "phantom-pounce": { phantom: true, onRequest: true, create: pounce },
  ...Object.fromEntries(
    ["hidden", "phantom"].flatMap((kind) =>
      Object.keys(FAMILIES).map((family) => [`${kind}-${family}`, generated(kind, family)]),
    ),
  ),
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
  return generated(kind, parseChoice(family, "family", Object.keys(FAMILIES)), program);
}
