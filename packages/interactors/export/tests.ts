import { inputOf } from "../bundle/mod.ts";
import { InputError } from "../files/mod.ts";
import { loadSolver } from "../import/mod.ts";
import { type Game, outputOf, playAnswer } from "../judge/mod.ts";
import { caseLine, createRandom } from "../problem/mod.ts";
import type { Plan } from "./plan.ts";

export interface ExportedTest {
  /** Numbered, so that the order of names is the order of play. */
  readonly name: string;
  readonly gameCase: unknown;
  /** What the program reads, or under an interactor the case. */
  readonly input: string;
  readonly answer: string;
  /** For a sample of an interactive problem. */
  readonly dialogue?: readonly string[];
  /** J and the most points, for a problem with `points`. */
  readonly reference?: number;
  readonly worth?: number;
}

/** Judges' tools take few characters in a file's name. */
export function fileName(name: string): string {
  return name
    .replace(/[^A-Za-z\d]+/g, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60);
}

export function spokenBy(side: "<" | ">", dialogue: readonly string[]): string {
  return dialogue.map((line) => (line[0] === side ? `${line.slice(1)}\n` : "")).join("");
}

export interface Tests {
  readonly samples: readonly ExportedTest[];
  /** The secret tests, or for students the ones to practise on. */
  readonly tests: readonly ExportedTest[];
}

export async function testsOf({ problem, packaging, seed, scored, forStudents, inCpp }: Plan): Promise<Tests> {
  const interactive = problem.kind === "interactive";
  const standard = [...problem.cases(seed)];
  // A sole case without input is no secret, and its answer is no sample.
  const isSole = problem.kind === "output-only" && standard.length === 1;
  const named = standard.filter(([name]) => !isSole && !packaging.samples && name.startsWith("sample"));
  // Without a solver there is no output to show, so they stay tests.
  const shown = problem.solver ? named : [];
  const secret = packaging.tests?.(createRandom(seed));
  const open = [...(problem.solver ? [] : named), ...Object.entries(packaging.practice?.(createRandom(0, 1)) ?? {})];
  const cases =
    forStudents && !isSole ? open : secret ? Object.entries(secret) : standard.filter((one) => !shown.includes(one));
  const examples = packaging.samples ?? shown.map(([, gameCase]) => ({ gameCase, output: undefined }));
  if (cases.length === 0 && !forStudents) throw new InputError(`${problem.name} has no test besides its samples`);
  if (cases.length + examples.length === 0)
    throw new InputError(`students need a standard case whose name begins with "sample", and ${problem.name} has none`);

  async function solved(gameCase: unknown, given?: string): Promise<{ output: string } & Game> {
    const output = given ?? outputOf(problem, gameCase, (await loadSolver(problem)).solve);
    const game = playAnswer(problem, gameCase, output);
    if (game.verdict === "AC") return { ...game, output };
    const whose = given === undefined ? "the solver" : "the sample's output";
    throw new InputError(`${whose} gets ${game.verdict} on the case ${caseLine(problem, gameCase)}: ${game.message}`);
  }

  async function testOf(name: string, gameCase: unknown, sample?: { output?: string }): Promise<ExportedTest> {
    const input = inputOf(problem, gameCase);
    const game =
      sample || (problem.solver && !interactive && !forStudents) ? await solved(gameCase, sample?.output) : undefined;
    const [answer, dialogue] = interactive ? ["", game?.dialogue] : [game?.output ?? ""];
    const test = { name, gameCase, input, answer, dialogue };
    if (!scored || !problem.points || forStudents) return test;
    const reference = (!sample && packaging.referenceMoves?.(gameCase)) || (game ?? (await solved(gameCase))).moves;
    // C++ is told each test's worth, and they add up to 100. Polygon's checker of an interactive problem is C++ too.
    const isTold = inCpp || interactive;
    const worth = isTold && sample ? 0 : inCpp ? 100 / cases.length : problem.points(reference, reference);
    return { ...test, reference, worth, answer: isTold ? `${reference} ${worth}\n` : answer };
  }

  const digits = `${cases.length}`.length;
  const numbered = (name: string, index: number): string => fileName(`${`${index + 1}`.padStart(digits, "0")}-${name}`);
  return {
    samples: await Promise.all(examples.map((sample, index) => testOf(`${index + 1}`, sample.gameCase, sample))),
    tests: await Promise.all(cases.map(([name, gameCase], index) => testOf(numbered(name, index), gameCase))),
  };
}
