#!/usr/bin/env tsx
// Runs each test file under uvu in a process of its own. uvu alone exits 0 when it finds no file, when `test.run()`
// is forgotten and when `.only` hides tests, and it can wait for ever; here all four fail.
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineCommand, integer, main } from "@pursuit/interactors/cli";
import { InputError } from "@pursuit/interactors/files";
import { compileUserModule, ROOT } from "@pursuit/interactors/toolchain";
import pMap from "p-map";
import { $, fs, glob, path } from "zx";

const OWN_FOLDERS = ["scripts", "packages"].map((folder) => path.join(ROOT, folder));
const IS_CHECKOUT = fs.existsSync(path.join(ROOT, "pnpm-workspace.yaml"));

const DEFAULT_TIMEOUT_S = 90;
const MAX_TIMEOUT_S = 3600;
const MAX_PROCESSES = 6;

const cli = defineCommand("test", "Run the *_test.ts files of a problem's folder, or Pursuit's own.", [
  "fox",
  "fox/referee_test.ts",
])
  .argument("[path...]", "folders or test files (default: in a checkout, all its own; else this folder)")
  .option("--timeout <s>", "how long one test may take", integer("--timeout (s)", 1, MAX_TIMEOUT_S), DEFAULT_TIMEOUT_S)
  .option(
    "--all",
    "also run the *_slow_test.ts files of a checkout: installs, browsers, old Nodes, training and the like",
  )
  .option("--all-tools", "fail a test whose compiler, browser or runtime is missing, instead of listing it");

interface TestCounts {
  passed: number;
  failed: number;
}

async function findTests(place: string): Promise<string[]> {
  if (place.endsWith("_test.ts") && fs.existsSync(place)) return [path.resolve(place)];
  const files = await glob("**/*_test.ts", { cwd: place, absolute: true, ignore: ["**/node_modules"] }).catch(() => []);
  if (files.length === 0) throw new InputError(`there are no *_test.ts files in ${path.resolve(place)}`);
  return files.sort();
}

/** Our own tests run under tsx. A user's test is bundled, so that its folder needs nothing installed. */
async function nodeWords(file: string): Promise<string[]> {
  if (OWN_FOLDERS.some((folder) => file.startsWith(folder + path.sep))) return ["--import", "tsx", file];
  const uvu = path.dirname(createRequire(import.meta.url).resolve("uvu"));
  const aliases = {
    uvu: `${uvu}/index.mjs`,
    "uvu/assert": `${uvu}/../assert/index.mjs`,
  };
  return ["--enable-source-maps", fileURLToPath((await compileUserModule(file, aliases)).url)];
}

async function runFile(file: string, timeoutS: number, allTools: boolean): Promise<TestCounts> {
  const words = await nodeWords(file);
  const cwd = words.includes("tsx") ? ROOT : path.dirname(file);
  const env = { ...process.env, FORCE_COLOR: undefined };
  const run = $({ cwd, env, nothrow: true, quiet: true, input: "" })`${process.execPath} ${words}`;
  let hung = false;
  const watchdog = setTimeout(() => {
    hung = true;
    run.kill("SIGKILL").catch(() => {});
  }, timeoutS * 1000);
  // uvu prints a mark after every test.
  run.stdout.on("data", () => watchdog.refresh());
  const { stdall, exitCode, duration } = await run;
  clearTimeout(watchdog);

  const [total, passed, skipped] = ["Total", "Passed", "Skipped"].map((name) =>
    Number(new RegExp(`^ {2}${name}: +(\\d+)`, "m").exec(stdall)?.[1] ?? 0),
  );
  const notRun = stdall.match(/^NOT RUN .*/gm) ?? [];
  const fault = [
    hung && `it hung for ${timeoutS} s`,
    exitCode !== 0 && `exit code ${exitCode}`,
    total + notRun.length === 0 && "it ran no test",
    skipped > 0 && "it has a .skip or an .only",
    !/\.run\(\);?\s*$/.test(fs.readFileSync(file, "utf8")) && "it does not end with test.run()",
    allTools && notRun.length > 0 && "a tool is missing",
  ].find(Boolean);
  console.log(
    `${fault ? "FAIL" : "ok  "} ${path.relative(".", file)}: ${fault ?? `${passed} of ${total}, ${(duration / 1000).toFixed(1)} s`}`,
  );
  for (const line of fault ? [stdall] : notRun) console.log(line);
  return { passed, failed: fault ? Math.max(1, total - passed) : 0 };
}

main(async () => {
  const { timeout, all = false, allTools = false } = cli.parse().opts();
  const runsAllOwnTests = cli.args.length === 0 && IS_CHECKOUT;
  const found = (
    await Promise.all((runsAllOwnTests ? OWN_FOLDERS : cli.args.length > 0 ? cli.args : ["."]).map(findTests))
  ).flat();
  const isSlow = (file: string): boolean => runsAllOwnTests && file.endsWith("_slow_test.ts");
  const files = [...(all ? found.filter(isSlow) : []), ...found.filter((file) => !isSlow(file))];
  // There is one process more than there are cores, because many tests wait for a limit to run out.
  const concurrency = Math.min(availableParallelism() + 1, MAX_PROCESSES);
  const counts = await pMap(files, (file) => runFile(file, timeout, allTools), { concurrency });
  const sum = counts.reduce((one, other) => ({ passed: one.passed + other.passed, failed: one.failed + other.failed }));
  const left = files.length < found.length ? `; --all adds ${found.length - files.length} slow files` : "";
  console.log(`\n${sum.passed} passed, ${sum.failed} failed${left}`);
  return sum.failed === 0 && sum.passed > 0 ? 0 : 1;
});
