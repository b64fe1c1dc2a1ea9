// Finds the hour at which a failed plan goes wrong, and picks a route for the thief that shows the mistake.
// A set of columns is a bit mask, with column x at bit x - 1.

export type District = readonly [x: number, y: number];

type HourAndColumn = [hour: number, x: number];

/** The state after an hour's search. */
export interface ThiefFrame {
  readonly searched: readonly District[];
  /** The columns where the thief may be, as a hexadecimal bit mask. */
  readonly columns: string;
}

export interface Escape {
  /** The hour at which the thief slips through, or else the plan's last hour. */
  readonly hour: number;
  /** The thief gets past the search. Otherwise the plan only ends too soon. */
  readonly slips: boolean;
  readonly story: string;
  /** The thief's district in each hour, from the first. */
  readonly route: District[];
}

/** The set that holds only column x. It is empty for a column left of the city. */
export function bit(x: number): bigint {
  return x < 1 ? BigInt(0) : BigInt(1) << BigInt(x - 1);
}

/** The columns that are one step from any of these. */
export function beside(columns: bigint): bigint {
  return (columns << BigInt(1)) | (columns >> BigInt(1));
}

/** The numbers of the columns in a set, in ascending order. */
function columnsIn(columns: bigint): number[] {
  const digits = columns.toString(2);
  const found: number[] = [];
  for (let x = 1; x <= digits.length; x++) if (digits[digits.length - x] === "1") found.push(x);
  return found;
}

function nearest(columns: readonly number[], to: number): number {
  return columns.reduce((best, x) => (Math.abs(x - to) < Math.abs(best - to) ? x : best));
}

/** The column that was closed in this hour, which means that both of its districts were searched. */
function closedColumn({ searched: [first, second] }: ThiefFrame): number | undefined {
  return first && first[0] === second[0] && first[1] !== second[1] ? first[0] : undefined;
}

/**
 * A sweep corners the thieves of one parity. It leaks when one of them can stand beside the column just closed, and
 * the leak that matters is the one that comes when they had the least room. Returns its hour and column.
 */
function worstLeak(frames: readonly ThiefFrame[], free: readonly bigint[]): HourAndColumn | undefined {
  let worst: HourAndColumn | undefined;
  let least = Infinity;
  frames.forEach((frame, hour) => {
    const x = closedColumn(frame);
    if (x === undefined) return;
    const isLast = hour + 1 === free.length;
    const gap = isLast ? [x] : columnsIn(free[hour + 1] & beside(bit(x)));
    const columns = gap.length === 0 ? [] : columnsIn(free[hour]);
    const cornered = columns.filter((other) => (other - x) % 2 === 0).length;
    // At the plan's last hour, the thieves of both parities count as room that is left.
    const room = isLast ? columns.length : cornered;
    if (cornered > 0 && room < least) {
      least = room;
      worst = [hour + 1, gap[0]];
    }
  });
  return worst;
}

/** The first time after hour `from` that the thief can be in a column which is being searched or just was. */
function firstNearMiss(frames: readonly ThiefFrame[], safe: bigint[], from: number): HourAndColumn | undefined {
  for (let hour = from + 1; hour < frames.length; hour++) {
    const district = [...frames[hour].searched, ...frames[hour - 1].searched].find(([x]) => safe[hour] & bit(x));
    if (district) return [hour, district[0]];
  }
  return undefined;
}

function reasonForSlip(frames: readonly ThiefFrame[], hour: number, x: number): string {
  if (frames[hour].searched.some(([other]) => other === x)) return ", where only one of the two districts is searched";
  const [from, to] = [hour - 1, hour].map((time) => closedColumn(frames[time]));
  const step = from === to ? `stays in column ${to}` : `goes from column ${from} to ${to}`;
  const move = from && to ? `, as the search ${step}` : "";
  const meets = frames.some((frame, time) => ((closedColumn(frame) ?? Number.NaN) + time - x - hour) % 2 === 0);
  const start = (x + hour) % 2 === 0 ? "odd" : "even";
  return meets || !move ? move : `${move}; no search can meet a thief who starts in an ${start} column`;
}

/** A route that passes column x at this hour. It is traced from there backwards and forwards through `safe` columns. */
function routeThrough(frames: readonly ThiefFrame[], safe: readonly bigint[], hour: number, x: number): District[] {
  const last = frames.length - 1;
  // The thief paces on the spot where he can, so that the route crosses the search instead of following it.
  const home = x + (frames[hour].searched[0][0] < x ? -0.5 : 0.5);
  const route = new Array<District>(last);
  for (const direction of [-1, 1]) {
    let [column, row] = route[hour - 1] ?? [x, 1];
    for (let time = hour; time >= 1 && time <= last; time += direction) {
      const steps = [column - 1, column + 1].filter((other) => safe[time] & bit(other));
      if (time !== hour) column = nearest(steps, home);
      if (frames[time].searched.some((district) => district[0] === column && district[1] === row))
        row = row === 1 ? 2 : 1;
      route[time - 1] = [column, row];
    }
  }
  return route;
}

/** Returns undefined if the thief is caught however he moves. */
export function findEscape(frames: readonly ThiefFrame[]): Escape | undefined {
  const last = frames.length - 1;
  if (frames[last].columns === "0") return undefined;
  if (last === 0) return { hour: 0, slips: false, story: "the plan has no hours", route: [] };
  const free = frames.map(({ columns }) => BigInt(`0x${columns}`));
  // The columns from which the thief can stay free to the end.
  const safe = [...free];
  for (let hour = last - 1; hour > 0; hour--) safe[hour] &= beside(safe[hour + 1]);

  // With no leak, the plan goes wrong where it has caught one parity and fails to turn on the other.
  const oneParityLeft = free.findIndex((columns) => !(columns & beside(columns)));
  const [when, near] = worstLeak(frames, free) ??
    firstNearMiss(frames, safe, Math.max(0, oneParityLeft)) ?? [last + 1, 1];
  const hour = Math.min(when, last);
  const x = nearest(columnsIn(safe[hour]), near);
  const route = routeThrough(frames, safe, hour, x);
  const story =
    when > last
      ? `the plan ends at hour ${last} with him still free, in column ${x}`
      : `at hour ${hour} he slips through at column ${x}${reasonForSlip(frames, hour, x)}`;
  return { hour, slips: when <= last, story, route };
}
