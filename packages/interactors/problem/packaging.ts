// What a problem's export.ts may export as `packaging`. Only `pursuit export` and `pursuit verify` load it. Types only.
import type { Limits, Random, Verdict } from "./problem.ts";

export interface Packaging<Case = unknown> {
  /** Where the problem comes from, for a judge's catalogue. */
  readonly source?: string;
  /** The limits on contest systems. Students always get the problem's own limits, by which Pursuit marks them. */
  readonly limits?: Limits;
  /** The statement's examples, each with all that a program prints in it. */
  readonly samples?: readonly { readonly gameCase: Case; readonly output: string }[];
  /** The secret tests, by name and in order. */
  tests?(random: Random): Record<string, Case>;
  /** More tests for the students' tester. */
  practice?(random: Random): Record<string, Case>;
  /** The jury's number of moves, against which `points` are measured. The default is that of the problem's solver. */
  referenceMoves?(gameCase: Case): number;
  /** Source files, from the problem's folder, of correct programs. The best comes first. */
  readonly accepted?: readonly string[];
  /** Wrong programs, each made of one correct `source` by replacing a piece of text that it holds once. */
  readonly mistakes?: {
    readonly source: string;
    readonly edits: Readonly<Record<string, readonly [verdict: Verdict, from: string, to: string]>>;
  };
}
