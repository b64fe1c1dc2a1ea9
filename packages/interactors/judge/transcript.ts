// A dialogue, kept in bounded memory: its start and its end.
import { fromBytes, readStart } from "../files/mod.ts";
import type { Game, Listener } from "./game.ts";

const LINE_KEPT = 1000;
/** A line is held a little past what is kept: room for a carriage return, and for a byte that shows it to be too long. */
const LINE_HELD = LINE_KEPT + 2;
/** At each end, in characters; a line costs 50 more, so that short ones are bounded too. */
const KEPT = 1_000_000;
/** How much of a file stands for it. */
const [FILE_LINES, FILE_BYTES] = [20, 4096];

/** Ends a line of which only the start is kept. */
export const CUT_SIGN = "…";

/** A line's text, from at most `LINE_KEPT` of its bytes. With `goesOn`, the line is longer than the bytes given. */
function keptText(bytes: string, goesOn: boolean = false): string {
  if (!goesOn && bytes.length <= LINE_KEPT) return fromBytes(bytes);
  // The cut may have split a character.
  return fromBytes(bytes.slice(0, LINE_KEPT - CUT_SIGN.length)).replace(/\ufffd$/, "") + CUT_SIGN;
}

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
    const bytes = readStart(path, FILE_BYTES).toString("latin1");
    const lines = bytes === "" ? [] : bytes.replace(/\r?\n$/, "").split(/\r?\n/);
    const goesOn = bytes.length === FILE_BYTES;
    const cutLine = goesOn && !bytes.endsWith("\n") ? lines.length - 1 : undefined;
    for (const [index, line] of lines.slice(0, FILE_LINES).entries())
      this.note(side + keptText(line, index === cutLine));
    if (lines.length > FILE_LINES || goesOn) this.note("… and more");
  }

  note(line: string): void {
    this.endLines();
    this.places++;
    this.keep(line);
  }

  /** Moves among omitted lines all end at the omission. */
  conclude(): Pick<Game, "dialogue" | "linesByMove" | "errorLine"> {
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
    if (before.length >= LINE_HELD) return;
    const isIndented = before === "" && side === ">" && text.charCodeAt(0) <= 32;
    this.open[side] = (isIndented ? text.replace(/^[ \t\r]+/, "") : before + text).slice(0, LINE_HELD);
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
    const line = side + keptText(text.endsWith("\r") ? text.slice(0, -1) : text);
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
