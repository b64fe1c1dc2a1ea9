// The cells where the horse may be, given what the hedgehog has heard. Columns x and rows y count from 1.

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Step {
  readonly dx: number;
  readonly dy: number;
}

export const STAND: Step = { dx: 0, dy: 0 };

/** The horse's steps by the letters that spell a path in a case file. */
export const STEPS: Readonly<Record<string, Step>> = {
  L: { dx: -1, dy: 0 },
  R: { dx: 1, dy: 0 },
  U: { dx: 0, dy: -1 },
  D: { dx: 0, dy: 1 },
  ".": STAND,
};

const LETTERS = new Map(Object.entries(STEPS).map(([letter, step]) => [step, letter]));

/** Takes one of STEPS. */
export function letterOf(step: Step): string {
  return LETTERS.get(step) as string;
}

/** The hedgehog's moves, row by row. */
export const MOVES: readonly Step[] = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy })));

/** Kept as the horse's possible starts and its shift since, so that a step costs one edge and not the whole valley. */
export class Whereabouts {
  /** For each start, row by row: the move that ruled it out, or 0 while it is possible. */
  readonly ruledOutAt: number[];
  /** How many cells are possible. */
  size: number;
  shiftX = 0;
  shiftY = 0;

  constructor(
    readonly rows: number,
    readonly columns: number,
  ) {
    this.size = rows * columns;
    this.ruledOutAt = new Array<number>(this.size).fill(0);
  }

  inValley(x: number, y: number): boolean {
    return x >= 1 && x <= this.columns && y >= 1 && y <= this.rows;
  }

  /** May the horse be in this cell now? */
  has(x: number, y: number): boolean {
    return (
      this.inValley(x, y) && this.inValley(x - this.shiftX, y - this.shiftY) && this.ruledOutAt[this.start(x, y)] === 0
    );
  }

  /** The possible cells that a step would carry out of the valley. */
  lostBy({ dx, dy }: Step): Cell[] {
    const lost: Cell[] = [];
    const length = dx !== 0 ? this.rows : dy !== 0 ? this.columns : 0;
    for (let along = 1; along <= length; along++) {
      const x = dx === 0 ? along : dx < 0 ? 1 : this.columns;
      const y = dy === 0 ? along : dy < 0 ? 1 : this.rows;
      if (this.has(x, y)) lost.push({ x, y });
    }
    return lost;
  }

  /** Whether a step leaves any cell possible. It cannot rule out more than a line of them. */
  survives(step: Step): boolean {
    return this.size > Math.max(this.rows, this.columns) || this.lostBy(step).length < this.size;
  }

  ruleOut({ x, y }: Cell, move: number): void {
    if (!this.has(x, y)) return;
    this.ruledOutAt[this.start(x, y)] = move;
    this.size--;
  }

  follow(step: Step, move: number): void {
    for (const cell of this.lostBy(step)) this.ruleOut(cell, move);
    this.shiftX += step.dx;
    this.shiftY += step.dy;
  }

  private start(x: number, y: number): number {
    return (y - this.shiftY - 1) * this.columns + (x - this.shiftX - 1);
  }
}
