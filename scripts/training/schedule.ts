// What each network is taught, lesson by lesson. A lesson starts from the weights that the one before it left.

/** The fields are in the order of the Lesson in games.h. */
const FIRST = {
  /** The longest side of a board. */
  side: 30,
  /** The most lines of play that a hostile horse follows at once. */
  width: 1,
  /** After this many wasted moves in a row, the hedgehog heads for the nearest cell. */
  freedom: 8,
  positions: 6e5,
  /** Adam's rate, which goes evenly from the one to the other. */
  firstRate: 0.0008,
  lastRate: 0.0008,
  lambda: 0.9,
  /** The share of the target that looks hundreds of moves ahead. */
  foresight: 0.25,
  /** How often a move is compared with another, and how much that counts. */
  pairs: 0.1,
  pairWeight: 4,
  /** How often the hedgehog errs, by making any move that was worth rating. */
  doubt: 0,
};

export type Lesson = Readonly<typeof FIRST>;

/** Each lesson is the one before it with these changes. */
function course(...changes: Partial<Lesson>[]): Lesson[] {
  return changes.map((_, at) => Object.assign({ ...FIRST }, ...changes.slice(0, at + 1)));
}

/** The rate falls evenly to 0 over these lessons, each of which is a point to resume from. */
function cooling(count: number, rate: number): Partial<Lesson>[] {
  return Array.from({ length: count }, (_, at) => ({
    firstRate: (rate * (count - at)) / count,
    lastRate: (rate * (count - at - 1)) / count,
  }));
}

/** Every network begins alike: with a long view, which finds out what room is worth. */
const BASICS = course(
  FIRST,
  { positions: 1e6, width: 8, lambda: 0.8, foresight: 0.08, pairs: 0.2 },
  { width: 16, foresight: 0.04, pairs: 0.3 },
);

export const SCHEDULE = {
  // A short view has less noise, which sharpens the differences between moves.
  hedgehog: course(
    ...BASICS,
    { positions: 5e6, firstRate: 0.0012, lastRate: 0.0012, lambda: 0.7, foresight: 0.02, pairs: 0.5, pairWeight: 8 },
    { lambda: 0.5, foresight: 0.005, pairs: 0.7, pairWeight: 12 },
    ...cooling(10, 0.0012),
  ),
  horse: course(
    ...BASICS,
    {
      positions: 6e6,
      width: 1,
      freedom: 0,
      lambda: 0.7,
      foresight: 0.01,
      pairs: 0.4,
      pairWeight: 8,
      doubt: 0.04,
      firstRate: 0.0012,
      lastRate: 0.0006,
    },
    { firstRate: 0.0006, lastRate: 0 },
  ),
  fresh: course(
    { positions: 1e6, lambda: 0.9, foresight: 0.2, pairs: 0 },
    { positions: 3e6, lambda: 0.8, foresight: 0.04, pairs: 0.1 },
    { positions: 6e6, lambda: 0.7, foresight: 0.01, pairs: 0.2, lastRate: 0 },
  ),
};
