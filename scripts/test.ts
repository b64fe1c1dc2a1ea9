#!/usr/bin/env tsx
// Runs each test file under uvu in a process of its own. uvu alone exits 0 when it finds no file, when `test.run()`
// is forgotten and when `.only` hides tests, and it can wait for ever; here all four fail.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineCommand, integer, main } from "@pursuit/interactors/cli";
import { InputError } from "@pursuit/interactors/files";
import { compileUserModule, ROOT } from "@pursuit/interactors/toolchain";
import pMap from "p-map";
import { fs, glob, kill, path } from "zx";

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
  notRun: number;
}

async function findTests(place: string): Promise<string[]> {
  if (place.endsWith("_test.ts") && fs.existsSync(place)) return [path.resolve(place)];
  const files = await glob("**/*_test.ts", { cwd: place, absolute: true, ignore: ["**/node_modules"] }).catch(() => []);
  if (files.length === 0) throw new InputError(`there are no *_test.ts files in ${path.resolve(place)}`);
  return files.map((file) => path.resolve(file)).sort();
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

interface TestRun {
  /** Both stdout and stderr. */
  readonly output: string;
  readonly exitCode: number | null;
  readonly hung: boolean;
}

/** Tries to end a process and all that it has started. On Windows, zx's `kill` may crash if `taskkill` fails. */
async function killTree(pid: number): Promise<void> {
  if (process.platform === "win32") spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
  else await kill(pid, "SIGKILL").catch(() => {});
}

/** It does not use zx's `$`, which needs a shell that Windows lacks. */
async function runNode(words: readonly string[], cwd: string, timeoutS: number): Promise<TestRun> {
  const env = { ...process.env, FORCE_COLOR: undefined };
  const child = spawn(process.execPath, words, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  let hung = false;
  const watchdog = setTimeout(async () => {
    hung = true;
    await killTree(child.pid as number);
    child.kill("SIGKILL");
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
  }, timeoutS * 1000);
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text));
  // uvu prints a mark after every test.
  child.stdout.on("data", () => watchdog.refresh());
  const [exitCode] = await once(child, "close");
  clearTimeout(watchdog);
  return { output, exitCode, hung };
}

async function runFile(file: string, timeoutS: number, allTools: boolean): Promise<TestCounts> {
  const words = await nodeWords(file);
  const startedAt = performance.now();
  const { output, exitCode, hung } = await runNode(words, words.includes("tsx") ? ROOT : path.dirname(file), timeoutS);
  const duration = performance.now() - startedAt;

  const [total, passed, skipped] = ["Total", "Passed", "Skipped"].map((name) =>
    Number(new RegExp(`^ {2}${name}: +(\\d+)`, "m").exec(output)?.[1] ?? 0),
  );
  const notRun = output.match(/^NOT RUN .*/gm) ?? [];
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
  for (const line of fault ? [output] : notRun) console.log(line);
  return { passed, failed: fault ? Math.max(1, total - passed) : 0, notRun: notRun.length };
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
  const sum = (key: keyof TestCounts): number => counts.reduce((total, file) => total + file[key], 0);
  const notRun = sum("notRun") > 0 ? `, ${sum("notRun")} not run` : "";
  const left = files.length < found.length ? `; --all adds ${found.length - files.length} slow files` : "";
  console.log(`\n${sum("passed")} passed, ${sum("failed")} failed${notRun}${left}`);
  return sum("failed") === 0 && sum("passed") > 0 ? 0 : 1;
});
