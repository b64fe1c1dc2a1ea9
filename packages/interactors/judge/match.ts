// One game as a function of the program's bytes. Every driver feeds a Match, so end of input,
// trailing output and which verdict wins are decided here alone.
import { createTokens, type Party, type ProtocolError, quote, READ } from "@pursuit/core";
import { fromBytes, InputError } from "../files/mod.ts";
import type { Limits, Problem, Sheet } from "../problem/mod.ts";
import type { Listener, Outcome, Ruling } from "./game.ts";

/** How much of each line a dialogue keeps. */
export const LINE_KEPT = 1000;
const BYTE_ORDER_MARK = "\xef\xbb\xbf";
/** Moves that may be counted without a token to show for each. */
const FREE_MOVES = 100_000;

export function outputBytes({ outputMb = 1 }: Limits): number {
  return Math.floor(outputMb * 2 ** 20);
}

export function overOutputLimit({ outputMb = 1 }: Limits): Ruling {
  return { verdict: "OLE", message: `wrote more than the output limit of ${outputMb} MB (see --output-limit)` };
}

export class Match<Case = unknown, Scene = unknown> {
  readonly sheet: Sheet<Scene> = { moves: 0 };
  /** The referee is satisfied; only white space may follow. */
  won = false;
  /** The first mistake in the byte stream. Nothing after it counts. */
  violation: Ruling | undefined;
  /** How many tokens the referee has read since it last spoke. */
  unanswered = 0;

  private readonly referee: Party;
  private readonly tokens = createTokens();
  private readonly heard: string[] = [];
  private readonly dialogue: string[] = [];
  private readonly linesByMove: number[] = [];
  private said = "";
  private unsent = "";
  private received = 0;
  private tokensHeard = 0;
  /** The first bytes, while they may yet be a byte order mark, which an answer may have and a dialogue may not. */
  private opening: string | undefined;
  private lastLineIndex = -1;
  private errorLine: number | undefined;
  /** The program's unfinished line, and its place in the dialogue once it has one. */
  private line = "";
  private lineIndex = -1;

  constructor(
    private readonly problem: Problem<Case, Scene>,
    private readonly gameCase: Case,
    private readonly listener?: Listener,
  ) {
    this.opening = problem.kind === "interactive" ? undefined : "";
    this.referee = problem.referee(gameCase, this.sheet);
    this.resume(undefined);
  }

  /** What the program has written since its last newline. */
  get unfinishedLine(): string {
    return this.line;
  }

  /** The program owes nothing more. */
  get complete(): boolean {
    return this.won || this.sheet.complete === true;
  }

  /** The judge will send nothing more, so the program's input can be closed. */
  get saidAll(): boolean {
    return this.won || this.problem.kind !== "interactive";
  }

  /** The judge's text that the program has not been sent yet. */
  takeReplies(): string {
    const replies = this.unsent;
    this.unsent = "";
    return replies;
  }

  /** Takes the program's next bytes, one character each. How they are split makes no difference. */
  feed(more: string): void {
    const limit = outputBytes(this.problem.limits);
    let bytes = more.slice(0, Math.max(0, limit - this.received));
    this.received += more.length;
    if (this.opening !== undefined) {
      bytes = this.opening + bytes;
      this.opening = BYTE_ORDER_MARK.slice(0, 2).startsWith(bytes) ? bytes : undefined;
      bytes = bytes.slice(bytes.startsWith(BYTE_ORDER_MARK) ? 3 : (this.opening?.length ?? 0));
    }
    for (let from = 0; from < bytes.length && !this.violation; ) {
      const to = bytes.indexOf("\n", from) + 1 || bytes.length;
      this.feedLine(bytes.slice(from, to));
      from = to;
    }
    if (this.received > limit) this.violation ??= overOutputLimit(this.problem.limits);
  }

  /** Ends the game. `failure` is how the program died, if it did not end cleanly; an earlier violation outranks it. */
  conclude(failure?: Ruling): Outcome<Case, Scene> {
    if (this.opening) this.feedLine(this.opening);
    this.endLine();
    // A program that died may have been cut off inside a token, so its last one is not judged.
    const last = !failure || this.complete ? this.tokens.rest() : undefined;
    if (last !== undefined && !this.violation) this.hear(last);
    if ((!failure || this.complete) && !this.won && !this.violation) this.resume(undefined);
    if (!failure && !this.won && !this.violation) throw new Error("the referee kept reading after the output ended");
    const { verdict, message } = this.violation ?? failure ?? { verdict: "AC", message: "accepted" };
    const silent = this.violation?.verdict === "WA" && this.lastLineIndex < 0 ? "the program printed nothing: " : "";
    const { moves, scene } = this.sheet;
    const { dialogue, linesByMove, errorLine } = this;
    const score = verdict === "AC" ? this.checkedScore() : undefined;
    const witness = this.confirmedWitness();
    return { verdict, message: silent + message, moves, score, dialogue, linesByMove, errorLine, scene, witness };
  }

  private checkedScore(): number | undefined {
    const { score } = this.sheet;
    if (this.problem.scoring ? Number.isFinite(score) : score === undefined) return score;
    throw this.fault(
      this.problem.scoring ? `accepted with sheet.score = ${score}` : 'set sheet.score without "scoring"',
    );
  }

  private fault(what: string): InputError {
    return new InputError(`the referee of ${this.problem.name} ${what}`);
  }

  private feedLine(piece: string): void {
    const whole = piece.endsWith("\n");
    if (this.line.length < LINE_KEPT) {
      const line = this.line + (whole ? piece.slice(0, -1) : piece);
      this.line = line.replace(/^[ \t\r]+/, "").slice(0, LINE_KEPT);
      if (this.line !== "" && this.lineIndex < 0) {
        this.lineIndex = this.dialogue.push(">") - 1;
        this.lastLineIndex = this.lineIndex;
      }
    }
    if (whole) this.endLine();
    this.tokens.push(piece);
    for (let token = this.tokens.next(); token !== undefined && !this.violation; token = this.tokens.next()) {
      this.hear(token);
    }
  }

  private endLine(): void {
    if (this.lineIndex >= 0) {
      this.dialogue[this.lineIndex] += fromBytes(this.line.endsWith("\r") ? this.line.slice(0, -1) : this.line);
      // The listener hears the replies to a line only after the line itself.
      if (this.listener) for (const line of this.dialogue.slice(this.lineIndex)) this.listener(line);
    }
    this.line = "";
    this.lineIndex = -1;
  }

  private hear(token: string): void {
    const { moves } = this.sheet;
    if (this.won) {
      this.violation = { verdict: "PE", message: `wrote ${quote(token)} after the end of the game` };
    } else {
      if (this.problem.witness) this.heard.push(token);
      this.tokensHeard++;
      this.unanswered++;
      this.resume(token);
    }
    // A rejection that comes with a counted move is a lost game, not a bad line.
    if (this.violation && this.sheet.moves === moves) this.errorLine = this.lastLineIndex;
  }

  private say(text: string): void {
    if (this.problem.kind === "input-output" && this.tokensHeard > 0)
      throw this.fault("spoke after the input was closed");
    this.unanswered = 0;
    if (this.problem.witness) this.said += `${text}\n`;
    this.unsent += `${text}\n`;
    for (const line of text.includes("\n") ? text.split("\n") : [text]) {
      this.dialogue.push(`<${line.slice(0, LINE_KEPT)}`);
      if (this.lineIndex < 0) this.listener?.(this.dialogue[this.dialogue.length - 1]);
    }
  }

  /** Runs the referee until it needs another token. */
  private resume(token: string | undefined): void {
    try {
      let step = this.referee.next(token);
      for (; !step.done && step.value !== READ; step = this.referee.next()) this.say(`${step.value}`);
      this.won = step.done === true;
    } catch (error) {
      // A problem's folder has its own copy of the class.
      const { kind, message } = (error ?? {}) as ProtocolError;
      if (kind !== "format" && kind !== "rule") throw error;
      this.violation = { verdict: kind === "format" ? "PE" : "WA", message };
    }
    const { moves } = this.sheet;
    if (!Number.isInteger(moves) || moves < 0 || moves > this.tokensHeard + FREE_MOVES) {
      throw this.fault(`set sheet.moves to ${moves}, which is no count of moves; a score goes in sheet.score`);
    }
    while (this.linesByMove.length <= moves) this.linesByMove.push(this.dialogue.length);
  }

  /** An adaptive opponent must not cheat: the plain referee has to answer the same moves in the same way. */
  private confirmedWitness(): Case | undefined {
    const { scene } = this.sheet;
    const witness = scene === undefined ? undefined : this.problem.witness?.(this.gameCase, scene);
    if (witness === undefined) return undefined;
    const plain = new Match(this.problem, witness);
    for (const token of this.heard) if (!plain.violation) plain.hear(token);
    if (plain.said === this.said && plain.won === this.won) return witness;
    throw new Error(`the opponent cheated: its replies do not fit the case ${this.problem.formatCase(witness)}`);
  }
}
