// Chooses the samples and the tests that a problem.ts exports, and works out their answers.
import { inputOf } from "../../bundle/mod.ts";
import { InputError } from "../../files/mod.ts";
import { loadSolver } from "../../import/mod.ts";
import { type Game, outputOf, playAnswer } from "../../judge/mod.ts";
import { caseLine, createRandom } from "../../problem/mod.ts";
import { fileName } from "../test_files.ts";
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
  /** For a problem with `points`: the jury's number of moves (J), and the most points that the test gives. */
  readonly reference?: number;
  readonly worth?: number;
}

/** What the tests of a problem with a referee in C++ add up to. */
const TOTAL_POINTS = 100;

export interface Tests {
  readonly samples: readonly ExportedTest[];
  /** The secret tests, or for students the ones to practise on. */
  readonly tests: readonly ExportedTest[];
}

export async function testsOf({ problem, packaging, seed, scored, forStudents, hasCppReferee }: Plan): Promise<Tests> {
  const interactive = problem.kind === "interactive";
  const standard = [...problem.cases(seed)];
  // An output-only problem's only case is no secret, and showing its answer would give the solution away.
  const isOnlyCase = problem.kind === "output-only" && standard.length === 1;
  const named = standard.filter(([name]) => !isOnlyCase && !packaging.samples && name.startsWith("sample"));
  // Without a solver there is no output to show, so the cases named as samples stay ordinary tests.
  const shown = problem.solver ? named : [];
  const secret = packaging.tests?.(createRandom(seed));
  const open = [...(problem.solver ? [] : named), ...Object.entries(packaging.practice?.(createRandom(0, 1)) ?? {})];
  const hidden = secret ? Object.entries(secret) : standard.filter((one) => !shown.includes(one));
  const cases = forStudents && !isOnlyCase ? open : hidden;
  const examples = packaging.samples ?? shown.map(([, gameCase]) => ({ gameCase, output: undefined }));
  if (cases.length === 0 && !forStudents) throw new InputError(`${problem.name} has no test besides its samples`);
  if (cases.length + examples.length === 0)
    throw new InputError(`students need a standard case whose name begins with "sample", and ${problem.name} has none`);

  async function acceptedGame(gameCase: unknown, given?: string): Promise<{ output: string } & Game> {
    const output = given ?? outputOf(problem, gameCase, (await loadSolver(problem)).solve);
    const game = playAnswer(problem, gameCase, output);
    if (game.verdict === "AC") return { ...game, output };
    const whose = given === undefined ? "the solver" : "the sample's output";
    throw new InputError(`${whose} gets ${game.verdict} on the case ${caseLine(problem, gameCase)}: ${game.message}`);
  }

  async function testOf(name: string, gameCase: unknown, sample?: { output?: string }): Promise<ExportedTest> {
    const input = inputOf(problem, gameCase);
    const game =
      sample || (problem.solver && !interactive && !forStudents)
        ? await acceptedGame(gameCase, sample?.output)
        : undefined;
    const [answer, dialogue] = interactive ? ["", game?.dialogue] : [game?.output ?? ""];
    const test = { name, gameCase, input, answer, dialogue };
    if (!scored || !problem.points || forStudents) return test;
    const reference =
      (!sample && packaging.referenceMoves?.(gameCase)) || (game ?? (await acceptedGame(gameCase))).moves;
    // A referee in C++ reads a test's worth from its answer file, and so does Polygon's checker of an interactive problem.
    const answerHoldsWorth = hasCppReferee || interactive;
    const worth =
      answerHoldsWorth && sample
        ? 0
        : hasCppReferee
          ? TOTAL_POINTS / cases.length
          : problem.points(reference, reference);
    return { ...test, reference, worth, answer: answerHoldsWorth ? `${reference} ${worth}\n` : answer };
  }

  const digits = `${cases.length}`.length;
  const numbered = (name: string, index: number): string => fileName(`${`${index + 1}`.padStart(digits, "0")}-${name}`);
  return {
    samples: await Promise.all(examples.map((sample, index) => testOf(`${index + 1}`, sample.gameCase, sample))),
    tests: await Promise.all(cases.map(([name, gameCase], index) => testOf(numbered(name, index), gameCase))),
  };
}
