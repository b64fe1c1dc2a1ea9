// Records a dialogue in bounded memory. Of a very long one, only the start and the end are kept.
import { fromBytes, readStart } from "../files/mod.ts";
import type { Game, Listener } from "./game.ts";

/** Who wrote a line: "<" is the judge and ">" is the program, as in a Kattis .interaction file. */
type Side = "<" | ">";
const JUDGE = "<";
const PROGRAM = ">";

/** The bytes of a line that are kept. */
const LINE_KEPT = 1000;
/** Two more bytes are buffered: one for a carriage return, and one that shows the line to be too long. */
const LINE_BUFFERED = LINE_KEPT + 2;
/** The characters that are kept at each end of the dialogue. */
const SIZE_KEPT = 1_000_000;
/** Each line counts as this many more characters, so that the number of short lines is bounded too. */
const LINE_OVERHEAD = 50;
/** The most replies that are held back until the program finishes its line. */
const MAX_HELD_REPLIES = 1000;
/** How much of the start of a file is recorded. */
const FILE_LINES = 20;
const FILE_BYTES = 4096;
const SPACE_CODE = 32;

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

  /** The first and the last lines of the dialogue. `droppedLines` lines between them were left out. */
  private readonly head: string[] = [];
  private tail: string[] = [];
  private droppedLines = 0;
  private size = 0;
  /** This count and the three fields below it refer to the whole dialogue, dropped lines included. */
  private lineCount = 0;
  private readonly lineCountByMove: number[] = [];
  private lastProgramLine: number | undefined;
  private errorLine: number | undefined;
  /** What each side has written since its last newline. */
  private readonly unfinished = { [JUDGE]: "", [PROGRAM]: "" };
  /** The referee may reply before the program has ended its line. Such replies are recorded after that line. */
  private heldReplies: string[] = [];

  /** With `linesAreMoves`, each of the program's lines is one move. That is for referees that count no moves. */
  constructor(
    private readonly listener?: Listener,
    private readonly linesAreMoves: boolean = false,
  ) {}

  /** What the program has written since its last newline. */
  get unfinishedLine(): string {
    return this.unfinished[PROGRAM];
  }

  /** Records the next bytes that one side wrote. */
  append(side: Side, bytes: string): void {
    let from = 0;
    for (let newline = bytes.indexOf("\n"); newline >= 0; newline = bytes.indexOf("\n", from)) {
      this.extendLine(side, bytes.slice(from, newline));
      this.endLine(side, true);
      from = newline + 1;
    }
    if (from < bytes.length) this.extendLine(side, bytes.slice(from));
  }

  /** Records that the game has come to this many moves. */
  reachMove(moves: number): void {
    while (this.lineCountByMove.length <= moves) this.lineCountByMove.push(this.lineCount);
  }

  /** Records that the program's last line broke the format or a rule. */
  markErrorLine(): void {
    this.errorLine = this.lastProgramLine;
  }

  /** Records the first lines of an input or output file. They do not count as moves. */
  appendFileStart(side: Side, path: string): void {
    const bytes = readStart(path, FILE_BYTES).toString("latin1");
    const lines = bytes === "" ? [] : bytes.replace(/\r?\n$/, "").split(/\r?\n/);
    const goesOn = bytes.length === FILE_BYTES;
    const cutLine = goesOn && !bytes.endsWith("\n") ? lines.length - 1 : undefined;
    for (const [index, line] of lines.slice(0, FILE_LINES).entries()) {
      this.note(side + keptText(line, index === cutLine));
    }
    if (lines.length > FILE_LINES || goesOn) this.note("… and more");
  }

  /** Records a whole line as it is given, such as the separator between two passes. */
  note(line: string): void {
    this.endBothLines();
    this.lineCount++;
    this.store(line);
  }

  /** Returns the dialogue as it was kept. A move among the dropped lines points at the line that replaces them. */
  conclude(): Pick<Game, "dialogue" | "linesByMove" | "errorLine"> {
    this.endBothLines();
    if (this.linesAreMoves) this.reachMove(this.programLines);
    const { head, tail, droppedLines, errorLine, lineCountByMove } = this;
    if (tail.length === 0) return { dialogue: head, linesByMove: lineCountByMove, errorLine };
    const gap = droppedLines > 0 ? [`… ${droppedLines} lines are left out`] : [];
    const keptCount = (lines: number): number =>
      lines <= head.length ? lines : Math.max(head.length, lines - droppedLines) + gap.length;
    return {
      dialogue: [...head, ...gap, ...tail],
      linesByMove: lineCountByMove.map(keptCount),
      errorLine: errorLine === undefined ? undefined : keptCount(errorLine + 1) - 1,
    };
  }

  /** The program's indentation and blank lines are not recorded, so its line begins with its first token. */
  private extendLine(side: Side, text: string): void {
    const before = this.unfinished[side];
    if (before.length >= LINE_BUFFERED) return;
    const isNewProgramLine = side === PROGRAM && before === "";
    const isIndented = isNewProgramLine && text.charCodeAt(0) <= SPACE_CODE;
    this.unfinished[side] = (isIndented ? text.replace(/^[ \t\r]+/, "") : before + text).slice(0, LINE_BUFFERED);
    if (!isNewProgramLine || this.unfinished[side] === "") return;
    if (this.linesAreMoves) this.reachMove(this.programLines);
    this.programLines++;
    this.lastProgramLine = this.lineCount++;
  }

  private endBothLines(): void {
    this.endLine(PROGRAM, false);
    this.endLine(JUDGE, false);
  }

  private endLine(side: Side, hasNewline: boolean): void {
    const text = this.unfinished[side];
    if (text === "" && (side === PROGRAM || !hasNewline)) return;
    const line = side + keptText(text.endsWith("\r") ? text.slice(0, -1) : text);
    this.unfinished[side] = "";
    if (side === PROGRAM) {
      this.store(line);
      if (this.heldReplies.length > 0) for (const reply of this.heldReplies.splice(0)) this.store(reply);
      return;
    }
    this.lineCount++;
    if (this.unfinished[PROGRAM] === "") {
      this.store(line);
      return;
    }
    this.heldReplies.push(line);
    if (this.heldReplies.length > MAX_HELD_REPLIES) this.endLine(PROGRAM, false);
  }

  /** The head is filled first. Whenever the tail reaches twice its size, its older half is dropped. */
  private store(line: string): void {
    this.listener?.(line);
    this.size += line.length + LINE_OVERHEAD;
    (this.size < SIZE_KEPT ? this.head : this.tail).push(line);
    if (this.size < 3 * SIZE_KEPT) return;
    const half = Math.floor(this.tail.length / 2);
    this.droppedLines += half;
    this.tail = this.tail.slice(half);
    this.size = 2 * SIZE_KEPT;
  }
}
