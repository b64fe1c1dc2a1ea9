// What a learned horse sees of a position: 153 numbers of about 1, in the order that it was trained on.
// phantom-learned's weights are frozen, and so is this file's meaning.
import { CLOCKWISE, cellsLeft, countBits, isPossible, nearestCell, type Position, STAND } from "./position.ts";

export const GENERAL = 19;
const PER_SIDE = 15;
const NEAR = GENERAL + 4 * PER_SIDE;
const FAR = NEAR + 49;
export const FEATURES = FAR + 25;

/** Mirrors and transposes an offset. */
type Turn = (dx: number, dy: number, width: number) => number;

/** The turn that puts the cells near the hedgehog on its right, and less so below. It gives an index in a square grid. */
export function turnOf(position: Position): Turn {
  let [mass, found] = [{ dx: 0, dy: 0 }, false];
  for (let dy = -3; dy <= 3; dy++) {
    for (let dx = -3; dx <= 3; dx++) {
      if (!isPossible(position, position.x + dx, position.y + dy)) continue;
      mass = { dx: mass.dx + 4 * Math.sign(dx) - dx, dy: mass.dy + 4 * Math.sign(dy) - dy };
      found = true;
    }
  }
  if (!found) mass = nearestCell(position);
  const [flipX, flipY, swap] = [mass.dx < 0 ? -1 : 1, mass.dy < 0 ? -1 : 1, Math.abs(mass.dy) > Math.abs(mass.dx)];
  return (dx, dy, width) =>
    ((width * width) >> 1) + (swap ? dy * flipY + width * dx * flipX : dx * flipX + width * dy * flipY);
}

/** The perimeter; corners; diagonal joints; outer corners; cells in a line one thick; lone cells; cleared neighbours. */
function shapes({ lines }: Position): number[] {
  const sums = [0, 0, 0, 0, 0, 0, 0];
  for (let row = -1, above = 0, line = 0; row <= lines.length; row++) {
    const below = row + 1 < lines.length ? lines[row + 1] << 1 : 0;
    const differs = line ^ below;
    const odd = differs ^ (differs << 1);
    const any = above | line | below;
    sums[0] += (countBits(differs) + countBits(line ^ (line << 1))) / 64;
    sums[1] += countBits(odd) / 32;
    sums[2] += countBits(differs & (differs << 1) & (line ^ (line << 1))) / 4;
    sums[3] += countBits(odd & ~(line & below) & ~((line & below) << 1)) / 16;
    sums[4] += countBits(line & ~((above | below) & ((line << 1) | (line >> 1)))) / 16;
    sums[5] += countBits(line & ~(above | below | (any << 1) | (any >> 1))) / 2;
    sums[6] += countBits((any | (any << 1) | (any >> 1)) & ~line) / 64;
    above = line;
    line = below;
  }
  return sums;
}

interface Side {
  readonly room: number;
  /** The possible cells in the outermost 1, 2, 4 and 8 lines. */
  readonly outer: readonly number[];
  readonly features: readonly number[];
}

/** `counts` are the possible cells in each line from a wall inward, and the hedgehog is in line `at`. */
function sideOf(counts: readonly number[], at: number): Side {
  const room = counts.findIndex((count) => count > 0);
  const within = (lines: number): number => {
    let sum = 0;
    for (let line = room; line < room + lines && line < counts.length; line++) sum += counts[line];
    return sum;
  };
  const [one, two, four, eight, gap] = [within(1), within(2), within(4), within(8), at - room];
  const own = [Number(room > 0), Number(room > 1), Number(room > 2), Math.min(room, 8) / 8, room / 16];
  own.push(one / 16, 1 / one, (two - one) / 16, (four - two) / 32, (eight - four) / 64);
  own.push(gap / 16, Math.max(0, Math.min(6, 4 - gap)) / 4, Number(gap <= 0), Math.sqrt(within(gap)) / 16);
  return { room, outer: [one, two, four, eight], features: own };
}

/** The cell of each of CLOCKWISE in a 3x3 grid. */
const OUTWARD_CELLS = [5, 7, 3, 1];

const features = new Float64Array(FEATURES);

/** Each call overwrites the last result. `position` is after the hedgehog's move, and `turn` is from before it. */
export function featuresOf(position: Position, turn: Turn): Float64Array {
  const { columns, lines, x, y, idle } = position;
  features.fill(0);
  const byColumn = new Array<number>(columns).fill(0);
  const byRow = lines.map(countBits);
  let stranded = true;
  for (let row = 0; row < lines.length; row++) {
    for (let column = 0, rest = lines[row]; rest !== 0; column++, rest >>= 1) {
      if ((rest & 1) === 0) continue;
      byColumn[column]++;
      const away = Math.max(Math.abs(column - x), Math.abs(row - y));
      if (away > 7) continue;
      features[FAR + turn((((column - x + 7) / 3) | 0) - 2, (((row - y + 7) / 3) | 0) - 2, 5)] += 1 / 8;
      if (away > 3) continue;
      features[NEAR + turn(column - x, row - y, 7)] = 1;
      stranded = false;
    }
  }
  features[NEAR + turn(0, 0, 7)] = Math.min(idle, 8) / 4;

  const sides = [
    sideOf(byColumn.slice().reverse(), columns - 1 - x),
    sideOf(byRow.slice().reverse(), lines.length - 1 - y),
    sideOf(byColumn, x),
    sideOf(byRow, y),
  ];
  const way = stranded ? nearestCell(position) : STAND;
  CLOCKWISE.forEach(({ dx, dy }, side) => {
    const first = GENERAL + PER_SIDE * OUTWARD_CELLS.indexOf(turn(dx, dy, 3));
    features.set(sides[side].features, first);
    features[first + 14] = Math.max(0, dx * way.dx + dy * way.dy) / 8;
  });

  const cells = cellsLeft(position);
  const rooms = [sides[0].room + sides[2].room, sides[1].room + sides[3].room];
  const depths = [columns - rooms[0], lines.length - rooms[1]];
  const total = (part: (outer: readonly number[]) => number): number =>
    sides.reduce((sum, side) => sum + part(side.outer), 0);
  const general = [1, cells / 256, Math.sqrt(cells) / 16, 4 / (4 + cells)].concat(
    shapes(position),
    [
      Math.sqrt(Math.min(...rooms)) / 2,
      Math.sqrt(Math.max(...rooms)) / 2,
      Math.min(...depths) / 16,
      Math.max(...depths) / 16,
    ],
    [total((outer) => 0.5 / outer[0]), total((outer) => outer[0] / 64)],
    [total((outer) => (outer[2] - outer[0]) / 128), total((outer) => (outer[3] - outer[2]) / 128)],
  );
  features.set(general);
  return features;
}
