// A dialogue, kept in bounded memory: its start and its end.
import { fromBytes, readStart } from "../files/mod.ts";
import type { Listener, Outcome } from "./game.ts";

const LINE_KEPT = 1000;
/** At each end, in characters; a line costs 50 more, so that short ones are bounded too. */
const KEPT = 1_000_000;
const FILE_LINES = 20;

export class Transcript {
  /** How many lines the program has begun. */
  programLines = 0;

  private readonly start: string[] = [];
  private end: string[] = [];
  private size = 0;
  private dropped = 0;
  /** Places count every line begun, kept or not. */
  private places = 0;
  private readonly placesByMove: number[] = [];
  private programsLast: number | undefined;
  private blamed: number | undefined;
  private readonly open = { "<": "", ">": "" };
  /** Replies to a line that is not over yet, which must come after it. */
  private held: string[] = [];

  /** Where no referee counts the moves, each line of the program is one. */
  constructor(
    private readonly listener?: Listener,
    private readonly linesAreMoves: boolean = false,
  ) {}

  /** What the program has written since its last newline. */
  get unfinishedLine(): string {
    return this.open[">"];
  }

  hear(side: "<" | ">", bytes: string): void {
    let from = 0;
    for (let to = bytes.indexOf("\n"); to >= 0; from = to + 1, to = bytes.indexOf("\n", from)) {
      this.extend(side, bytes.slice(from, to));
      this.endLine(side, true);
    }
    if (from < bytes.length) this.extend(side, bytes.slice(from));
  }

  /** The game has come to this many moves. */
  reach(moves: number): void {
    while (this.placesByMove.length <= moves) this.placesByMove.push(this.places);
  }

  /** The program's last line broke the format or a rule. */
  blame(): void {
    this.blamed = this.programsLast;
  }

  /** The first lines of a file stand for it. They are no moves. */
  quote(side: "<" | ">", path: string): void {
    const bytes = readStart(path, 4096);
    const lines = bytes.length === 0 ? [] : `${bytes}`.replace(/\r?\n$/, "").split(/\r?\n/);
    for (const line of lines.slice(0, FILE_LINES)) this.note(side + line.slice(0, LINE_KEPT));
    if (lines.length > FILE_LINES || bytes.length === 4096) this.note("… and more");
  }

  note(line: string): void {
    this.endLines();
    this.places++;
    this.keep(line);
  }

  /** Moves among omitted lines all end at the omission. */
  conclude(): Pick<Outcome, "dialogue" | "linesByMove" | "errorLine"> {
    this.endLines();
    if (this.linesAreMoves) this.reach(this.programLines);
    const { start, end, dropped, blamed, placesByMove } = this;
    if (end.length === 0) return { dialogue: start, linesByMove: placesByMove, errorLine: blamed };
    const gap = dropped > 0 ? [`… ${dropped} lines are left out`] : [];
    const shift = (place: number): number =>
      place <= start.length ? place : Math.max(start.length, place - dropped) + gap.length;
    const errorLine = blamed === undefined ? undefined : shift(blamed + 1) - 1;
    return { dialogue: [...start, ...gap, ...end], linesByMove: placesByMove.map(shift), errorLine };
  }

  private extend(side: "<" | ">", text: string): void {
    const before = this.open[side];
    if (before.length >= LINE_KEPT) return;
    const isIndented = before === "" && side === ">" && text.charCodeAt(0) <= 32;
    this.open[side] = (isIndented ? text.replace(/^[ \t\r]+/, "") : before + text).slice(0, LINE_KEPT);
    if (side === "<" || before !== "" || this.open[side] === "") return;
    if (this.linesAreMoves) this.reach(this.programLines);
    this.programLines++;
    this.programsLast = this.places++;
  }

  private endLines(): void {
    this.endLine(">", false);
    this.endLine("<", false);
  }

  private endLine(side: "<" | ">", isWhole: boolean): void {
    const text = this.open[side];
    if (text === "" && (side === ">" || !isWhole)) return;
    const line = side + fromBytes(text.endsWith("\r") ? text.slice(0, -1) : text);
    this.open[side] = "";
    if (side === "<") this.places++;
    if (side === ">" || this.open[">"] === "") this.keep(line);
    else if (this.held.push(line) > LINE_KEPT) this.endLine(">", false);
    if (side === ">" && this.held.length > 0) for (const reply of this.held.splice(0)) this.keep(reply);
  }

  private keep(line: string): void {
    this.listener?.(line);
    this.size += line.length + 50;
    (this.size < KEPT ? this.start : this.end).push(line);
    if (this.size < 3 * KEPT) return;
    const half = this.end.length >> 1;
    this.dropped += half;
    this.end = this.end.slice(half);
    this.size = 2 * KEPT;
  }
}
