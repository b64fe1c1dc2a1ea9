// A problem as the Competitive Companion extension sends it, and the folder of tests that it becomes.
import { lstatSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { digest } from "../cache/mod.ts";
import { InputError, isFile, makeFolder, onFile, readText } from "../files/mod.ts";
import { checkOption, readSettings, SETTINGS_FILE, type Settings, settingsText } from "../options/mod.ts";

const MAX_TESTS = 1000;
const MAX_NAME_LENGTH = 60;
const MAX_TIME_MS = 3_600_000;
const MAX_MEMORY_MB = 1 << 20;

const stream = v.nullish(
  v.object({ type: v.string(), fileName: v.nullish(v.string()), pattern: v.nullish(v.string()) }),
);
const limit = v.nullish(v.number());

const MESSAGE = v.object({
  name: v.string(),
  url: v.nullish(v.string()),
  timeLimit: limit,
  memoryLimit: limit,
  interactive: v.nullish(v.boolean()),
  input: stream,
  output: stream,
  tests: v.pipe(v.array(v.object({ input: v.string(), output: v.nullish(v.string()) })), v.maxLength(MAX_TESTS)),
});
type Message = v.InferOutput<typeof MESSAGE>;

/** A folder's name has only letters, digits and hyphens, so that it is safe in any shell and on any system. */
function folderName(title: string): string {
  const words = [...title.normalize().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")]
    .slice(0, MAX_NAME_LENGTH)
    .join("")
    .replace(/^-|-$/g, "");
  return /^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(words) ? `problem${words && "-"}${words}` : words;
}

/** The simplest name that fits a pattern like "sum_.*input[.]txt"; undefined for one that is more involved. */
function simplestNameMatching(pattern: string): string | undefined {
  const name = pattern.replaceAll(".*", "").replace(/\[\.\]|\\\./g, ".");
  return /^\w[\w.-]*$/.test(name) ? name : undefined;
}

function settingsOf({ name, url, timeLimit, memoryLimit, interactive, input, output }: Message): Settings {
  const fileOf = (one: Message["input"], side: string): string | undefined =>
    one?.type === "file" ? (checkOption("inputFile", one.fileName, `${side}.fileName`) as string) : undefined;
  // A site that states no limit is sent as 0.
  const within = (value: Message["timeLimit"], most: number): number | undefined =>
    value && value > 0 ? Math.min(Math.ceil(value), most) : undefined;
  const outputFile = fileOf(output, "output");
  // Only Hacker Cup sends a pattern. Its contestants run their own programs, most of them on the standard streams.
  const files =
    input?.type === "regex"
      ? { optionalFiles: { input: simplestNameMatching(input.pattern ?? ""), output: outputFile } }
      : { inputFile: fileOf(input, "input"), outputFile };
  return {
    name,
    url: url ?? undefined,
    limits: { timeMs: within(timeLimit, MAX_TIME_MS), memoryMb: within(memoryLimit, MAX_MEMORY_MB) },
    ...files,
    interactive: interactive || undefined,
  };
}

function samplesOf({ tests }: Message): [name: string, text: string][] {
  return tests.flatMap(({ input, output }, index): [string, string][] => [
    [`sample-${index + 1}.in`, input],
    ...(typeof output === "string" ? [[`sample-${index + 1}.ans`, output] as [string, string]] : []),
  ]);
}

export interface Received {
  readonly folder: string;
  readonly settings: Settings;
  readonly tests: number;
  /** The folder already held this problem, and was left unchanged. */
  readonly isOld: boolean;
}

/** Only the samples, the name and the address are compared, as the user may have stored other options since. */
function alreadyHolds(folder: string, message: Message): boolean {
  const holds = ([name, text]: [string, string]): boolean =>
    isFile(join(folder, name)) && readText(join(folder, name)) === text;
  if (!samplesOf(message).every(holds)) return false;
  const { name, url } = readSettings(folder);
  return name === message.name && url === (message.url ?? undefined);
}

/** Fills a hidden folder and then renames it, so that a kill or a full disk leaves no problem with half its tests. */
function writeAtomically(folder: string, files: readonly (readonly [name: string, contents: string | Buffer])[]): void {
  // The draft's name follows from the problem's, so that receiving the problem again clears away what a kill has left.
  const draft = join(dirname(folder), `.pursuit-${digest([basename(folder)])}`);
  const discard = (): void => rmSync(draft, { recursive: true, force: true });
  discard();
  try {
    makeFolder(draft);
    for (const [name, contents] of files) writeFileSync(join(draft, name), contents, { flag: "wx" });
    renameSync(draft, folder);
  } finally {
    discard();
  }
}

/** Writes the problem into a new folder under `root`, with the `template` as a first source. Throws an `InputError`. */
export function receiveProblem(body: string, root: string, template?: [name: string, bytes: Buffer]): Received {
  const { success, output: message, issues } = v.safeParse(v.pipe(v.string(), v.parseJson(), MESSAGE), body);
  if (!success) {
    const part = v.getDotPath(issues[0]) ?? "its JSON";
    throw new InputError(`it is no problem from Competitive Companion: ${part} is missing or wrong`);
  }
  const settings = settingsOf(message);
  const files = [
    [SETTINGS_FILE, settingsText(settings)] as const,
    ...samplesOf(message),
    ...(template ? [template] : []),
  ];
  for (let number = 1; ; number++) {
    const folder = join(root, folderName(message.name) + (number > 1 ? `-${number}` : ""));
    const received = { folder, settings, tests: message.tests.length, isOld: alreadyHolds(folder, message) };
    if (received.isOld) return received;
    if (onFile("write", folder, () => lstatSync(folder, { throwIfNoEntry: false }))) continue;
    onFile("write", folder, () => writeAtomically(folder, files));
    return received;
  }
}
