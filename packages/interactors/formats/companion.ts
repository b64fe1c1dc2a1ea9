// A problem as the Competitive Companion extension sends it, and the folder of tests that it becomes.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { InputError, isFile, makeFolder, onFile, readText } from "../files/mod.ts";
import { checkOption } from "./options.ts";
import { SETTINGS_FILE, settingsText } from "./stored/settings.ts";

const stream = v.optional(v.object({ type: v.string(), fileName: v.optional(v.string()) }));
const limit = v.nullish(v.number());

const SENT = v.object({
  name: v.string(),
  url: v.optional(v.string()),
  timeLimit: limit,
  memoryLimit: limit,
  interactive: v.optional(v.boolean()),
  input: stream,
  output: stream,
  tests: v.pipe(v.array(v.object({ input: v.string(), output: v.optional(v.string(), "") })), v.maxLength(1000)),
});
type Sent = v.InferOutput<typeof SENT>;

/** Letters and digits alone, so that no shell or system reads anything into it. */
function folderName(title: string): string {
  const words = [...title.normalize().replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 60).join("").replace(/^-|-$/g, "");
  return /^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(words) ? `problem${words && "-"}${words}` : words;
}

function filesOf({
  name,
  url,
  timeLimit,
  memoryLimit,
  interactive,
  input,
  output,
  tests,
}: Sent): Record<string, string> {
  const [inputFile, outputFile] = [input, output].map((one, index) =>
    one?.type === "file"
      ? (checkOption("inputFile", one.fileName, `${index ? "output" : "input"}.fileName`) as string)
      : undefined,
  );
  // A site that states no limit is sent as 0.
  const within = (value: number | null | undefined, most: number): number | undefined =>
    value && value > 0 ? Math.min(Math.ceil(value), most) : undefined;
  const limits = { timeMs: within(timeLimit, 3_600_000), memoryMb: within(memoryLimit, 1 << 20) };
  const files = {
    [SETTINGS_FILE]: settingsText({ name, url, limits, inputFile, outputFile, interactive: interactive || undefined }),
  };
  const samples = tests.flatMap((test, index) => [
    [`sample-${index + 1}.in`, test.input],
    [`sample-${index + 1}.ans`, test.output],
  ]);
  return { ...files, ...Object.fromEntries(samples) };
}

export interface Received {
  readonly folder: string;
  readonly title: string;
  readonly tests: number;
  /** It was there already, and is left as it is. */
  readonly isOld: boolean;
}

/** Writes it into a new folder under `root`, with the `template` as a first source. Throws an `InputError`. */
export function receiveProblem(body: string, root: string, template?: { name: string; bytes: Buffer }): Received {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), SENT), body);
  if (!parsed.success)
    throw new InputError(
      `it is no problem from Competitive Companion: ${v.getDotPath(parsed.issues[0]) ?? "its JSON"} is missing or wrong`,
    );
  const sent = parsed.output;
  const files = Object.entries(filesOf(sent));
  const about = { title: sent.name, tests: sent.tests.length };
  return onFile("write", root, () => {
    makeFolder(root);
    for (let number = 1; ; number++) {
      const folder = join(root, folderName(sent.name) + (number > 1 ? `-${number}` : ""));
      const holds = ([name, text]: [string, string]): boolean =>
        isFile(join(folder, name)) && readText(join(folder, name)) === text;
      if (files.every(holds)) return { ...about, folder, isOld: true };
      try {
        mkdirSync(folder);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "EEXIST") continue;
        throw error;
      }
      for (const [name, contents] of [...files, ...(template ? [[template.name, template.bytes] as const] : [])]) {
        writeFileSync(join(folder, name), contents, { flag: "wx" });
      }
      return { ...about, folder, isOld: false };
    }
  });
}
