// Finds out how a referee that the user named behaves, by trying it on programs that cannot be right.
// What is found is kept only while the problem is loaded.
import { JuryFault, type RefereeDecision } from "./checker_protocols.ts";
import type { InputForm, Jury, Test } from "./jury.ts";
import type { Program } from "./loaded.ts";

/** Plays a program on a test. Throws a `JuryFault` if the referee fails. */
export type Play = (jury: Jury, program: Program, test: Test) => Promise<RefereeDecision>;

/** A number, which more referees can parse than a word, and one that is outside most ranges. */
const NONSENSE = "-987654321";

function printing(text: string): Program {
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

/** Returns the referee's fault in place of throwing it. */
async function tryOut(play: Play, jury: Jury, output: string, test: Test): Promise<RefereeDecision | JuryFault> {
  const onStreams = { ...jury, inputFile: undefined, outputFile: undefined };
  try {
    return await play(onStreams, printing(output), test);
  } catch (error) {
    if (error instanceof JuryFault) return error;
    throw error;
  }
}

interface Response {
  readonly kind: "accepts" | "rejects" | "fails";
  readonly lastWords?: string;
}

/** A crash shows nothing: a tool may crash on what is missing or malformed, and still exit with 0 on a wrong answer. */
async function responseTo(play: Play, jury: Jury, output: string, test: Test): Promise<Response> {
  const result = await tryOut(play, jury, output, test);
  if (result instanceof JuryFault || result.role === undefined) return { kind: "fails" };
  const { verdict, award, lastWords } = result;
  if (verdict !== "AC" && /^EOFError\b/m.test(lastWords ?? "")) return { kind: "fails" };
  // Partial points are a judgement too.
  return { kind: verdict === "AC" && !award ? "accepts" : "rejects", lastWords };
}

/** The response that decides whether the referee is believed, as it is if that is a rejection. */
async function decidingResponse(play: Play, jury: Jury, test: Test): Promise<Response> {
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
async function probe(play: Play, jury: Jury, current: Test): Promise<Response> {
  let response: Response = { kind: "fails" };
  for (const test of samplesOf(jury, current)) {
    response = await decidingResponse(play, jury, test);
    if (response.kind === "rejects") break;
  }
  return response;
}

const responses = new WeakMap<Jury, Response>();

/** Makes NC of an acceptance that means nothing. Many testing tools print an error and still exit with 0. */
export async function ifBelieved(
  play: Play,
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

const forms = new WeakMap<Jury, InputForm>();

/**
 * How the tester takes its input: the first way under which it starts the solution. "-f" is tried first, because some
 * tools play a test of their own without it. `hasStarted` tells whether the last run started the solution.
 */
export async function inputFormOf(
  play: Play,
  jury: Jury,
  current: Test,
  hasStarted: () => boolean,
): Promise<InputForm> {
  const known = forms.get(jury);
  if (known) return known;
  const mayTakeFlag = jury.protocol === "plain" && !jury.tester?.command.includes("-f");
  const candidates: InputForm[] = mayTakeFlag ? ["flag", "stdin", "first"] : ["stdin", "first"];
  let wantsFlag = false;
  for (const form of candidates) {
    const result = await tryOut(play, { ...jury, inputForm: form }, "", samplesOf(jury, current)[0]);
    if (hasStarted()) {
      forms.set(jury, form);
      return form;
    }
    if (form === "stdin") wantsFlag = mayTakeFlag && /\s-f\b/.test(result.message);
  }
  // The real run will fail too. This is the way under which its error is likeliest to name the cause.
  return wantsFlag ? "flag" : "stdin";
}
