// A problem as the Competitive Companion extension sends it, and the folder of tests that it becomes.
import { lstatSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { digest } from "../cache/mod.ts";
import { InputError, isFile, makeFolder, onFile, readText } from "../files/mod.ts";
import { checkOption, readSettings, SETTINGS_FILE, type Settings, settingsText } from "../options/mod.ts";

const stream = v.nullish(
  v.object({ type: v.string(), fileName: v.nullish(v.string()), pattern: v.nullish(v.string()) }),
);
const limit = v.nullish(v.number());

const SENT = v.object({
  name: v.string(),
  url: v.nullish(v.string()),
  timeLimit: limit,
  memoryLimit: limit,
  interactive: v.nullish(v.boolean()),
  input: stream,
  output: stream,
  tests: v.pipe(v.array(v.object({ input: v.string(), output: v.nullish(v.string()) })), v.maxLength(1000)),
});
type Sent = v.InferOutput<typeof SENT>;

/** Letters and digits alone, so that no shell or system reads anything into it. */
function folderName(title: string): string {
  const words = [...title.normalize().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")]
    .slice(0, 60)
    .join("")
    .replace(/^-|-$/g, "");
  return /^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(words) ? `problem${words && "-"}${words}` : words;
}

/** The simplest name that fits a pattern like "sum_.*input[.]txt"; undefined for one that is more involved. */
function nameFitting(pattern: string): string | undefined {
  const name = pattern.replaceAll(".*", "").replace(/\[\.\]|\\\./g, ".");
  return /^\w[\w.-]*$/.test(name) ? name : undefined;
}

function settingsOf({ name, url, timeLimit, memoryLimit, interactive, input, output }: Sent): Settings {
  const fileOf = (one: Sent["input"], side: string): string | undefined =>
    one?.type === "file" ? (checkOption("inputFile", one.fileName, `${side}.fileName`) as string) : undefined;
  // A site that states no limit is sent as 0.
  const within = (value: Sent["timeLimit"], most: number): number | undefined =>
    value && value > 0 ? Math.min(Math.ceil(value), most) : undefined;
  const outputFile = fileOf(output, "output");
  // Only Hacker Cup sends a pattern. Its contestants run their own programs, most of them on the standard streams.
  const files =
    input?.type === "regex"
      ? { optionalFiles: { input: nameFitting(input.pattern ?? ""), output: outputFile } }
      : { inputFile: fileOf(input, "input"), outputFile };
  return {
    name,
    url: url ?? undefined,
    limits: { timeMs: within(timeLimit, 3_600_000), memoryMb: within(memoryLimit, 1 << 20) },
    ...files,
    interactive: interactive || undefined,
  };
}

function samplesOf({ tests }: Sent): [name: string, text: string][] {
  return tests.flatMap(({ input, output }, index): [string, string][] => [
    [`sample-${index + 1}.in`, input],
    ...(typeof output === "string" ? [[`sample-${index + 1}.ans`, output] as [string, string]] : []),
  ]);
}

export interface Received {
  readonly folder: string;
  readonly settings: Settings;
  readonly tests: number;
  /** It was there already, and is left as it is. */
  readonly isOld: boolean;
}

/** Options may have been remembered there since. */
function holdsAlready(folder: string, sent: Sent): boolean {
  const holds = ([name, text]: [string, string]): boolean =>
    isFile(join(folder, name)) && readText(join(folder, name)) === text;
  if (!samplesOf(sent).every(holds)) return false;
  const { name, url } = readSettings(folder);
  return name === sent.name && url === (sent.url ?? undefined);
}

/** Fills a hidden folder and then renames it, so that a kill or a full disk leaves no problem with half its tests. */
function writeWhole(folder: string, files: readonly (readonly [name: string, contents: string | Buffer])[]): void {
  // Its name follows from the problem's, so that receiving the problem again clears away what a kill has left.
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

/** Writes it into a new folder under `root`, with the `template` as a first source. Throws an `InputError`. */
export function receiveProblem(body: string, root: string, template?: [name: string, bytes: Buffer]): Received {
  const { success, output: sent, issues } = v.safeParse(v.pipe(v.string(), v.parseJson(), SENT), body);
  if (!success) {
    const part = v.getDotPath(issues[0]) ?? "its JSON";
    throw new InputError(`it is no problem from Competitive Companion: ${part} is missing or wrong`);
  }
  const settings = settingsOf(sent);
  const files = [[SETTINGS_FILE, settingsText(settings)] as const, ...samplesOf(sent), ...(template ? [template] : [])];
  for (let number = 1; ; number++) {
    const folder = join(root, folderName(sent.name) + (number > 1 ? `-${number}` : ""));
    const received = { folder, settings, tests: sent.tests.length, isOld: holdsAlready(folder, sent) };
    if (received.isOld) return received;
    if (onFile("write", folder, () => lstatSync(folder, { throwIfNoEntry: false }))) continue;
    onFile("write", folder, () => writeWhole(folder, files));
    return received;
  }
}
