// The dialogue of two processes, kept in bounded memory: its start and its end.
import { fromBytes, readStart } from "../files/mod.ts";
import type { Listener, Outcome } from "./game.ts";
import { LINE_KEPT } from "./match.ts";

/** At each end, in characters; a line costs 50 more, so that short ones are bounded too. */
const KEPT = 1_000_000;
const FILE_LINES = 20;

const cost = (line: string): number => line.length + 50;

export class Transcript {
  /** The program's lines. */
  moves = 0;
  private readonly start: string[] = [];
  private end: string[] = [];
  private size = 0;
  private dropped = 0;
  private readonly open = { "<": "", ">": "" };

  constructor(private readonly listener?: Listener) {}

  get unfinishedLine(): string {
    return this.open[">"].trim();
  }

  hear(side: "<" | ">", bytes: string): void {
    let from = 0;
    for (let to = bytes.indexOf("\n"); to >= 0; from = to + 1, to = bytes.indexOf("\n", from)) {
      this.open[side] += bytes.slice(from, Math.min(to, from + LINE_KEPT));
      this.endLine(side);
    }
    if (this.open[side].length < LINE_KEPT) this.open[side] += bytes.slice(from, from + LINE_KEPT);
  }

  /** The first lines of a file stand for it. They are no moves. */
  quote(side: "<" | ">", path: string): void {
    const bytes = readStart(path, 4096);
    const lines = bytes
      .toString()
      .replace(/\r?\n$/, "")
      .split(/\r?\n/);
    for (const line of bytes.length > 0 ? lines.slice(0, FILE_LINES) : []) this.add(side + line.slice(0, LINE_KEPT));
    if (lines.length > FILE_LINES || bytes.length === 4096) this.add("… and more");
  }

  /** Between two passes. */
  divide(): void {
    this.endLines();
    this.add("---");
  }

  /** A move is a line of the program with the replies to it. Moves among omitted lines all end at the omission. */
  conclude(): Pick<Outcome, "moves" | "dialogue" | "linesByMove"> {
    this.endLines();
    const gap = this.dropped > 0 ? [`… ${this.dropped} lines are left out`] : [];
    const dialogue = [...this.start, ...gap, ...this.end];
    const starts = this.moves === 0 ? [] : dialogue.flatMap((line, index) => (line[0] === ">" ? [index] : []));
    const early = starts.filter((index) => index < this.start.length);
    const omitted = new Array<number>(this.moves - starts.length).fill(this.start.length + 1);
    const linesByMove = [...early, ...omitted, ...starts.slice(early.length), dialogue.length];
    return { moves: this.moves, dialogue, linesByMove };
  }

  private endLines(): void {
    this.endLine(">");
    this.endLine("<");
  }

  private endLine(side: "<" | ">"): void {
    const line = this.open[side].slice(0, LINE_KEPT).trimEnd();
    this.open[side] = "";
    if (line === "") return;
    if (side === ">") this.moves++;
    this.add(side + fromBytes(line));
  }

  private add(line: string): void {
    this.listener?.(line);
    this.size += cost(line);
    (this.size < KEPT ? this.start : this.end).push(line);
    if (this.size < 3 * KEPT) return;
    const half = this.end.length >> 1;
    this.dropped += half;
    this.end = this.end.slice(half);
    this.size = 2 * KEPT;
  }
}
