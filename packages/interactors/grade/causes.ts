// The reasons for a failure that are not about the algorithm, and the cure for each.
import { decodeText, readStart } from "../files/mod.ts";
import { fileFlagsFor, type Game, type ProblemCases, type ProblemRules, type Solution } from "../judge/mod.ts";

interface CauseText {
  /** Completes "The program ...". */
  readonly what: string;
  /** For the teacher. */
  cure(detail: string): string;
}

export const CAUSES = {
  prompts: { what: "prints prompts as it reads", cure: () => "add --ignore-prompts" },
  pressEnter: { what: 'waits for a final "press Enter"', cure: () => "add --ignore-prompts" },
  extraText: {
    what: "prints prompts or labels beside the answer",
    cure: () => "give the mark with --mark, or name a --checker that allows them",
  },
  letterCase: { what: "has the right answer in another letter case", cure: (flag) => `add ${flag}` },
  spacing: { what: "has the right answer with other spaces or line breaks", cure: (flag) => `add ${flag}` },
  rounding: { what: "rounds its numbers otherwise than the answer does", cure: (flag) => `add ${flag}` },
  namedFiles: {
    what: "uses named files in place of the standard input and output",
    cure: (flags) => `if the problem asks for them, add ${flags}`,
  },
  windowsHeader: {
    what: "includes a header that only Windows has",
    cure: (header) => `put a stand-in for ${header} in a folder that CPATH names, or give the mark with --mark`,
  },
  missingModule: { what: "imports a module that is not installed", cure: (name) => `install ${name}, and grade again` },
  waiting: {
    what: "sleeps or waits, and was stopped early",
    cure: () => "--keep-going runs it on every test",
  },
} satisfies Record<string, CauseText>;

export interface Cause {
  readonly kind: keyof typeof CAUSES;
  /** The flag, the header or the module that the cure names. */
  readonly detail?: string;
}

const WINDOWS_HEADER =
  /\b((?:conio|windows|stdafx|pch|tchar|dos|direct|process|io|crtdbg|intrin)\.h)'?:? (?:No such file|file not found)/i;
const MISSING_MODULE =
  /^ModuleNotFoundError: No module named '([\w.]+)'|(?:Cannot find module|Could not resolve) ["']([\w@][\w@/.-]*)["']/m;
const FLAG_CAUSES: Readonly<Record<string, Cause["kind"]>> = {
  "--ignore-case": "letterCase",
  "--compare": "spacing",
  "--tolerance": "rounding",
};
const ANSWER_BYTES = 1000;

/** Whether the output is the whole of a short answer, in order, with words around it. "n:5" holds the answer 5. */
function hasExtraText(answerPath: string | undefined, { dialogue }: Game): boolean {
  const answer = answerPath === undefined ? Buffer.alloc(0) : readStart(answerPath, ANSWER_BYTES);
  if (answer.length === 0 || answer.length === ANSWER_BYTES) return false;
  const tokensOf = (text: string): string[] => text.split(/[\s:=?>]+/).filter(Boolean);
  const wanted = tokensOf(decodeText(answer));
  const extra: string[] = [];
  for (const token of dialogue.flatMap((line) => (line[0] === ">" ? tokensOf(line.slice(1)) : []))) {
    if (token === wanted[0]) wanted.shift();
    else extra.push(token);
  }
  return wanted.length === 0 && extra.some((token) => /\p{L}{2}/u.test(token));
}

/** What one failed run shows. Python's prompts are told apart later, by a run without them. */
export function causeOf(
  problem: ProblemRules & ProblemCases,
  solution: Solution,
  gameCase: unknown,
  game: Game,
): Cause | undefined {
  const { verdict, stderr, difference } = game;
  const header = verdict === "CE" ? WINDOWS_HEADER.exec(stderr)?.[1] : undefined;
  if (header) return { kind: "windowsHeader", detail: header };
  const module = MISSING_MODULE.exec(stderr)?.slice(1).find(Boolean);
  if (module) return { kind: "missingModule", detail: module };
  const flag = difference?.acceptedWith;
  if (flag && FLAG_CAUSES[flag.split(" ")[0]]) return { kind: FLAG_CAUSES[flag.split(" ")[0]], detail: flag };
  const fileFlags = verdict === "CE" ? [] : fileFlagsFor(problem, solution);
  if (fileFlags.length > 0) return { kind: "namedFiles", detail: fileFlags.join(" ") };
  const [, answerPath] = problem.filesOf?.(gameCase) ?? [];
  return verdict === "WA" && difference && hasExtraText(answerPath, game) ? { kind: "extraText" } : undefined;
}
