// Measures the shape of a set of cells. A pattern is a block of 3x3 cells as nine bits, in the order of MOVES.
// A measure gives each pattern a number, and its sum over all blocks describes the whole set: its perimeter, say.
// Clearing a cell changes only nine patterns, so its effect on any measure takes O(1).

export const PATTERNS = 512;
/** The bit of a pattern's middle cell. */
export const MIDDLE = 16;

/** By pattern, how many of its cells are possible. */
export const COUNT = new Uint8Array(PATTERNS);

/** The number of measures, and the index of the one that counts the cells. */
export const SHAPES = 9;
export const CELLS = 0;
/** A row for each measure, with its number for each pattern. */
export const MEASURES = new Float64Array(SHAPES * PATTERNS);

for (let pattern = 1; pattern < PATTERNS; pattern++) {
  COUNT[pattern] = COUNT[pattern >> 1] + (pattern & 1);
  const [, north, , west, here, east, southWest, south] = [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => (pattern >> bit) & 1);
  const square = here + west + south + southWest;
  // The network was trained on these in this order, and the value's first terms are these too.
  // A bridge is two cells that touch only at a corner, and a tip is a corner that points outward.
  const measures = {
    cells: here,
    edges: (here ^ west) + (here ^ south),
    corners: square & 1,
    bridges: square === 2 && west === south,
    tips: square === 1,
    thinCells: here && !(north | south && west | east),
    loneCells: pattern === MIDDLE,
    fringe: !here,
    deadEnds: here && COUNT[pattern] === 2,
  };
  Object.values(measures).forEach((measure, shape) => {
    MEASURES[shape * PATTERNS + pattern] = +measure;
  });
}
