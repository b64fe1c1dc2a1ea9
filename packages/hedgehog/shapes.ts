// A pattern is 3x3 cells as nine bits, in the order of MOVES. Summed over all patterns, measures describe a set's shape.

/** The bit of a pattern's middle cell. */
export const MIDDLE = 16;

/** Cells, edges, corners, bridges, tips, thin cells, lone cells, cleared neighbours and dead ends. */
export const SHAPES = 9;

/** By pattern, how many of its cells are possible. */
export const COUNT = new Uint8Array(512);
/** By shape and pattern. */
export const MEASURES = new Float64Array(SHAPES * 512);

for (let pattern = 1; pattern < 512; pattern++) {
  COUNT[pattern] = COUNT[pattern >> 1] + (pattern & 1);
  const here = (pattern >> 4) & 1;
  // The middle, with the cells to its left and below.
  const square = pattern & 0o330;
  const measures = [
    here,
    (here ^ ((pattern >> 3) & 1)) + (here ^ ((pattern >> 7) & 1)),
    COUNT[square] & 1,
    square === 0o210 || square === 0o120,
    COUNT[square] === 1,
    here && ((pattern & 0o202) === 0 || (pattern & 0o050) === 0),
    pattern === MIDDLE,
    1 - here,
    here && COUNT[pattern] === 2,
  ];
  for (let shape = 0; shape < SHAPES; shape++) MEASURES[512 * shape + pattern] = +measures[shape];
}
