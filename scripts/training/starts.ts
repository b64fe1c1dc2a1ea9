// Where the fits start: at rounded figures from earlier and longer fits. These tables also decide which features, terms
// and moods there are, as the names and their order go into fitted.ts as they stand.
import type { Hunting, Priors, Value } from "@pursuit/hedgehog";

/** A mean of 0 stays 0: nothing says beforehand which way such a feature points. */
export const PRIORS: Priors = {
  stands: { mean: -1, spread: 1.6 },
  standsAgain: { mean: 1, spread: 1.3 },
  goesRight: { mean: 0, spread: 0.15 },
  goesDown: { mean: 0, spread: 0.15 },
  goesOn: { mean: 0.77, spread: 0.91 },
  goesBack: { mean: -0.39, spread: 0.36 },
  leavesLoop: { mean: -2.7, spread: 2.2 },
  keepsPause: { mean: 2.1, spread: 1.1 },
  strays: { mean: -0.27, spread: 0.49 },
  straysLate: { mean: -0.39, spread: 0.9 },
  losesCells: { mean: -0.76, spread: 1.8 },
  copiesMove: { mean: 0, spread: 0.36 },
  veersRight: { mean: 0, spread: 0.24 },
  retreats: { mean: 0, spread: 0.2 },
  flees: { mean: 0, spread: 0.34 },
  cellsInReach: { mean: 0, spread: 0.11 },
  strands: { mean: 0, spread: 0.36 },
};

export const VALUE: Value = {
  cells: { always: 2.3, lazy: -2.1, settled: 4.5, narrow: 3.4 },
  edges: { always: 3.2, narrow: -3.2 },
  corners: { always: -1.1, lazy: 2, fast: -4.1, narrow: -1.5 },
  bridges: { always: 2.8, lazy: -4.2, settled: 1.8, narrow: -1.7 },
  tips: { always: 1.9 },
  thinCells: { always: -2.1 },
  loneCells: { always: 1.9, lazy: -1.8, narrow: -0.9 },
  fringe: { always: 10.5, settled: 2.2, large: 1.9 },
  deadEnds: { always: 0.6, large: 3.7, narrow: 5 },
  noneInReach: { always: 34.1, sure: 14.7, settled: 8.1 },
  oneInReach: { always: 6.8, lazy: -3.3, large: 3.9 },
  eachInReach: { sure: 1.5, lazy: -1.9, narrow: -1.4 },
  opening: { always: 10.4 },
  roomToFlee: { skittish: 1.9 },
  neighbours: { always: 1.3, sure: -2.2, lazy: 1.7 },
  crowd: { always: 0.5, sure: -2.1 },
  withDrift: { always: 2.8 },
  outOfCells: { always: -5.9, large: 1.4, narrow: -5.2 },
  offCentre: { always: 8.1, fast: -2.4, settled: -5.4, led: -9, large: 4.4 },
  nearWalls: { always: 42.6, fast: -3.5, settled: -26.9, led: -22.6 },
  lengthwise: { always: -10.5, settled: 12 },
  toNearest: { always: 9.3, settled: 3.9 },
  toMiddle: { always: 9.3, fast: 4, settled: -4.4, large: -5.6 },
  herding: { led: -48 },
};

/** Changes of one unit matter about equally in all terms. The terms that are not listed have a unit of 1. */
export const UNITS: Partial<Record<keyof Value, number>> = {
  noneInReach: 3,
  oneInReach: 2,
  eachInReach: 0.5,
  opening: 3,
  neighbours: 0.5,
  crowd: 0.2,
  nearWalls: 4,
  lengthwise: 2,
  toNearest: 2,
  toMiddle: 2,
  herding: 3,
};

export const HUNTING: Hunting = {
  pull: 30,
  oddsPower: 1.4,
  caution: 0.054,
  crowdPower: 0.24,
  widthPower: 0.6,
  ifRunning: 3.2,
  ifStanding: 0.065,
  floor: 0.58,
  wallDiscount: 0.49,
  maxLead: 6.5,
};
