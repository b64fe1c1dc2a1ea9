// One game as a function of the program's bytes. Every driver feeds a Match, so that the end of
// the input and trailing output are decided here alone.
import { createTokens, type Party, type ProtocolError, quote, READ } from "@pursuit/core";
import { InputError, toBytes } from "../files/mod.ts";
import type { Limits, Problem, Sheet } from "../problem/mod.ts";
import type { Game, Rejection, Watcher } from "./game.ts";
import { Transcript } from "./transcript.ts";

/** Moves that may be counted without a token to show for each. */
const FREE_MOVES = 100_000;

export const EXITED_EARLY = "the program exited early";

export function outputBytes({ outputMb = 1 }: Limits): number {
  return Math.floor(outputMb * 2 ** 20);
}

export function overOutputLimit({ outputMb = 1 }: Limits): Rejection {
  return { verdict: "OLE", message: `wrote more than the output limit of ${outputMb} MB (see --output-limit)` };
}

export class Match<Case = unknown, Scene = unknown> {
  readonly sheet: Sheet<Scene> = { moves: 0 };
  /** The referee is satisfied; only white space may follow. */
  won = false;
  /** The first mistake in the byte stream. Nothing after it counts. */
  violation: Rejection | undefined;
  /** How many tokens the referee has read since it last spoke. */
  unanswered = 0;

  private readonly referee: Party;
  private readonly tokens = createTokens();
  private readonly heard: string[] = [];
  private readonly transcript: Transcript;
  private said = "";
  private unsent = "";
  private received = 0;
  private tokensHeard = 0;
  private thrown: unknown;

  constructor(
    private readonly problem: Problem<Case, Scene>,
    private readonly gameCase: Case,
    private readonly watcher?: Watcher,
  ) {
    this.transcript = new Transcript(watcher?.line);
    this.referee = problem.referee(gameCase, this.sheet);
    this.resume(undefined);
    if (this.violation?.verdict === "JE") throw this.thrown;
  }

  get unfinishedLine(): string {
    return this.transcript.unfinishedLine;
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
    const bytes = more.slice(0, Math.max(0, limit - this.received));
    this.received += more.length;
    this.watcher?.output?.(more);
    for (let from = 0; from < bytes.length && !this.violation; ) {
      const to = bytes.indexOf("\n", from) + 1 || bytes.length;
      this.feedLine(bytes.slice(from, to));
      from = to;
    }
    if (this.received > limit) this.violation ??= overOutputLimit(this.problem.limits);
  }

  /** Takes a whole output. An answer may begin with a byte order mark, and a dialogue may not. */
  feedAnswer(bytes: string): void {
    const marked = this.problem.kind !== "interactive" && bytes.startsWith("\xef\xbb\xbf");
    this.received += marked ? 3 : 0;
    this.feed(marked ? bytes.slice(3) : bytes);
  }

  /** Ends the game. `failure` is how the program died, if it did not end cleanly. Throws what the referee threw. */
  conclude(failure?: Rejection): Game<Case, Scene> {
    // A program that died may have been cut off inside a token, so its last one is not judged.
    const last = !failure || this.complete ? this.tokens.rest() : undefined;
    if (last !== undefined && !this.violation) this.hear(last);
    const wasStillRead = (!failure || this.complete) && !this.won && !this.violation;
    const exitedEarly = wasStillRead && !this.complete && this.problem.kind === "interactive";
    if (wasStillRead) this.resume(undefined);
    if (this.violation?.verdict === "JE") throw this.thrown;
    if (!failure && !this.won && !this.violation) throw this.fault("kept reading after the output ended");
    const { verdict, message } = this.violation ?? failure ?? { verdict: "AC", message: "accepted" };
    const silent = this.violation?.verdict === "WA" && this.transcript.programLines === 0;
    const silence = exitedEarly ? "the program printed nothing and exited" : "the program printed nothing";
    const circumstance = silent ? silence : exitedEarly && this.violation ? EXITED_EARLY : undefined;
    const { moves, scene } = this.sheet;
    return {
      verdict,
      message: circumstance ? `${circumstance}: ${message}` : message,
      moves,
      score: verdict === "AC" ? this.checkedScore() : undefined,
      ...this.transcript.conclude(),
      scene,
      witness: this.confirmedWitness(),
      timeMs: null,
      memoryKb: null,
      stderr: "",
    };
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
    this.transcript.hear(">", piece);
    this.tokens.push(piece);
    for (let token = this.tokens.next(); token !== undefined && !this.violation; token = this.tokens.next()) {
      this.hear(token);
    }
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
    if (this.violation && this.sheet.moves === moves) this.transcript.blame();
  }

  private say(text: string): void {
    if (this.problem.kind === "input-output" && this.tokensHeard > 0)
      throw this.fault("spoke after the input was closed");
    this.unanswered = 0;
    const line = `${text}\n`;
    if (this.problem.witness) this.said += line;
    this.unsent += line;
    this.transcript.hear("<", toBytes(line));
  }

  /** Runs the referee until it needs another token. Its own fault ends the game too, so that the program is stopped. */
  private resume(token: string | undefined): void {
    try {
      let step = this.referee.next(token);
      for (; !step.done && step.value !== READ; step = this.referee.next()) this.say(`${step.value}`);
      this.won = step.done === true;
      this.countMoves();
    } catch (error) {
      // A problem's folder has its own copy of the class.
      const { kind, message } = (error ?? {}) as ProtocolError;
      this.violation = { verdict: kind === "format" ? "PE" : kind === "rule" ? "WA" : "JE", message };
      this.thrown = error;
      if (this.violation.verdict !== "JE") this.countMoves();
    }
  }

  private countMoves(): void {
    const { moves } = this.sheet;
    if (!Number.isInteger(moves) || moves < 0 || moves > this.tokensHeard + FREE_MOVES) {
      throw this.fault(`set sheet.moves to ${moves}, which is no count of moves; a score goes in sheet.score`);
    }
    this.transcript.reach(moves);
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
