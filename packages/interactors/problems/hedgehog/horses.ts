// The named horses.

import { guideOf } from "./guide.ts";
import { ambush, block, gambit, search } from "./hostile.ts";
import { learned } from "./learned.ts";
import { LEARNED_WEIGHTS } from "./learned_weights.ts";
import { perfect } from "./minimax.ts";
import type { Temper } from "./policy.ts";
import { bump, chase, circle, drift, flee, gallop, lazy, moody, rim, shy, still, walk } from "./wanderers.ts";

interface Horse {
  /** A phantom answers only a call on the last possible cell; other horses start on a random cell. */
  readonly phantom: boolean;
  /** The largest valley that it can play in. */
  readonly maxCells?: number;
  /** It plays only when named, so that a seed draws the same cases as before it was added. */
  readonly onRequest?: boolean;
  readonly create: Temper;
}

/** What phantom-learned thinks of a position, which can also guide the beam. */
export const LEARNED_GUIDE = guideOf(LEARNED_WEIGHTS);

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
};
