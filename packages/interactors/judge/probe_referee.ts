// Finds out how a referee that the user named behaves, by trying it on programs that cannot be right.
// The findings are remembered only for as long as the problem is loaded.
import { JuryFault, type RefereeDecision } from "./checker_protocols.ts";
import type { InputForm, Jury, Test } from "./jury.ts";
import type { Program } from "./loaded.ts";

/** Plays a program on a test. Throws a `JuryFault` if the referee fails. */
export type PlayProbe = (jury: Jury, program: Program, test: Test) => Promise<RefereeDecision>;

/** A wrong output for nearly any problem. It is a number, because more referees can parse a number than a word. */
const NONSENSE = "-987654321";

function programThatPrints(text: string): Program {
  const command =
    process.platform === "win32"
      ? [process.execPath, "-e", `process.stdout.write(${JSON.stringify(text)})`]
      : ["/bin/sh", "-c", 'printf %s "$0"', text];
  return { command, fingerprint: "", inputs: [], live: {}, baselineKb: null };
}

/** The tests that a referee is tried on. They are the same in every worker, if the problem has any of its own. */
function samplesOf({ samples = [] }: Jury, current: Test): readonly Test[] {
  return samples.length > 0 ? samples : [current];
}

/** Runs the referee against a program that prints `output`. A `JuryFault` is returned, not thrown. */
async function tryOutput(
  play: PlayProbe,
  jury: Jury,
  output: string,
  test: Test,
): Promise<RefereeDecision | JuryFault> {
  const onStreams = { ...jury, inputFile: undefined, outputFile: undefined };
  try {
    return await play(onStreams, programThatPrints(output), test);
  } catch (error) {
    if (error instanceof JuryFault) return error;
    throw error;
  }
}

/** How a referee treated a wrong program. */
interface Response {
  readonly kind: "accepts" | "rejects" | "fails";
  readonly lastWords?: string;
}

/** A crash is not a rejection: a tool may crash on a malformed output, and still exit with 0 on a wrong answer. */
async function responseTo(play: PlayProbe, jury: Jury, output: string, test: Test): Promise<Response> {
  const result = await tryOutput(play, jury, output, test);
  if (result instanceof JuryFault || result.role === undefined) return { kind: "fails" };
  const { verdict, award, lastWords } = result;
  if (verdict !== "AC" && /^EOFError\b/m.test(lastWords ?? "")) return { kind: "fails" };
  // Partial points also show that the referee tells outputs apart.
  return { kind: verdict === "AC" && !award ? "accepts" : "rejects", lastWords };
}

/** Tries nonsense and then an empty output on one test. The referee is believed if the response is "rejects". */
async function decidingResponse(play: PlayProbe, jury: Jury, test: Test): Promise<Response> {
  const toNonsense = await responseTo(play, jury, `${NONSENSE}\n`, test);
  if (toNonsense.kind === "accepts") return toNonsense;
  // testlib's protocol gives each exit code a meaning, so only an acceptance of nonsense speaks against it.
  if (jury.protocol === "testlib") return { kind: "rejects" };
  const toSilence = await responseTo(play, jury, "", test);
  // An empty output may be right, but silence in a dialogue never is.
  if (toSilence.kind === "accepts" && (jury.interactor || jury.tester)) return toSilence;
  return toNonsense.kind === "rejects" ? toNonsense : toSilence;
}

/** The first rejection on any of the samples, or else the last response. */
async function probe(play: PlayProbe, jury: Jury, current: Test): Promise<Response> {
  let response: Response = { kind: "fails" };
  for (const test of samplesOf(jury, current)) {
    response = await decidingResponse(play, jury, test);
    if (response.kind === "rejects") break;
  }
  return response;
}

const responses = new WeakMap<Jury, Response>();

/**
 * Turns AC into NC if the referee cannot be seen to reject a wrong program, because many testing tools print an
 * error and still exit with 0. Any other decision is returned as it is.
 */
export async function doubtAcceptance(
  play: PlayProbe,
  jury: Jury,
  test: Test,
  decision: RefereeDecision,
): Promise<RefereeDecision> {
  const { reading } = jury;
  if (decision.verdict !== "AC" || decision.award || !reading || reading.trustExitCode) return decision;
  const toWrong = responses.get(jury) ?? (await probe(play, jury, test));
  responses.set(jury, toWrong);
  if (toWrong.kind === "rejects") return decision;

  const hasRule = (reading.acceptLine ?? reading.rejectLine) !== undefined;
  const despite = hasRule ? ", even by the line that you named" : "";
  const quoted = (heading: string, words: string | undefined): string[] =>
    words ? [heading, words.replace(/^/gm, "  ")] : [];
  const lines = [
    `not checked: the ${reading.role} exited with 0, but was not seen to reject a wrong program${despite}`,
    ...quoted("its last words on this run:", decision.lastWords),
    ...quoted("its last words on a wrong program:", toWrong.lastWords),
    "say how to read it with --accept-line TEXT, --reject-line TEXT or --trust-exit-code",
  ];
  return { verdict: "NC", message: lines.join("\n") };
}

const inputForms = new WeakMap<Jury, InputForm>();

/**
 * How the tester takes its input: the first way under which it starts the solution. "-f" is tried first, because some
 * tools play a test of their own without it. `hasStarted` tells whether the last run started the solution.
 */
export async function findInputForm(
  play: PlayProbe,
  jury: Jury,
  current: Test,
  hasStarted: () => boolean,
): Promise<InputForm> {
  const known = inputForms.get(jury);
  if (known) return known;
  const mayTakeFlag = jury.protocol === "plain" && !jury.tester?.command.includes("-f");
  const candidates: InputForm[] = mayTakeFlag ? ["flag", "stdin", "first"] : ["stdin", "first"];
  let wantsFlag = false;
  for (const form of candidates) {
    const result = await tryOutput(play, { ...jury, inputForm: form }, "", samplesOf(jury, current)[0]);
    if (hasStarted()) {
      inputForms.set(jury, form);
      return form;
    }
    if (form === "stdin") wantsFlag = mayTakeFlag && /\s-f\b/.test(result.message);
  }
  // No form worked, so the real run will fail too. Choose the form whose error is likeliest to name the cause.
  return wantsFlag ? "flag" : "stdin";
}
