// Runs table.mjs against an installed Pursuit. It needs only Node, so that it also runs under Wine and in an emulator.
//
//   node run.mjs PATH/TO/pursuit.mjs linux|posix|clock|windows [SUITE...] [--time-limit MS]
//
// It works in a new folder under the system's temporary one, and exits with 1 if any row fails.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ABILITIES, MEMORY_LIMIT_MB, suites } from "./table.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "time-limit": { type: "string", default: "1500" } },
});
const [launcher, system, ...chosen] = positionals;
assert.ok(system in ABILITIES, `the system must be one of ${Object.keys(ABILITIES)}`);
const timeLimitMs = Number(values["time-limit"]);
const env = { ...process.env, PURSUIT_RUNNER: system === "posix" || system === "clock" ? system : "" };

const cwd = mkdtempSync(join(tmpdir(), "моя папка "));
const secret = join(cwd, "secret.txt");
writeFileSync(secret, "private");

/** Writes a row's input and answer as a test. The names sort in the order of the rows. */
function writeTests(folder, rows) {
  mkdirSync(join(cwd, folder));
  for (const [index, { input, answer = "ok" }] of rows.entries()) {
    const stem = join(cwd, folder, `${index}`.padStart(2, "0"));
    writeFileSync(`${stem}.in`, `${input}\n`);
    writeFileSync(`${stem}.ans`, `${answer}\n`);
  }
}

/** Returns the judged cases, one for each row. */
function judge(name, { program, interactor, problem }, rows) {
  for (const file of [program, interactor].filter(Boolean))
    copyFileSync(new URL(`programs/${file}`, import.meta.url), join(cwd, file));
  if (!problem) writeTests(name, rows);
  const words = [
    ...(problem ?? [name]),
    program,
    ...(interactor ? ["--interactor", interactor, "--protocol", "testlib"] : []),
    ...["--time-limit", timeLimitMs, "--memory-limit", MEMORY_LIMIT_MB, "--output-limit", 1, "--keep-going", "--json"],
  ];
  const command = [resolve(launcher), "judge", ...words.map(String)];
  const { stdout, stderr } = spawnSync(process.execPath, command, { cwd, env, encoding: "utf8" });
  assert.match(stdout, /^\{/, stdout + stderr);
  assert.equal(!/not confined/.test(stderr), ABILITIES[system].includes("confining"), `wrong note: ${stderr}`);
  const { cases } = JSON.parse(stdout);
  assert.equal(cases.length, rows.length, stdout + stderr);
  return cases;
}

async function checkRow({ verdict = "AC", message = /^/, check }, judged) {
  assert.equal(judged.verdict, verdict, JSON.stringify(judged));
  assert.match(judged.message, message);
  await check?.(judged);
}

/** Runs an action, and prints its failure under this name. Returns whether it passed. */
async function passes(name, action) {
  try {
    await action();
    return true;
  } catch (error) {
    console.log(`FAIL ${name}\n     ${error.message}`);
    process.exitCode = 1;
    return false;
  }
}

const table = suites({ secret, timeLimitMs });
for (const name of chosen.length > 0 ? chosen : Object.keys(table)) {
  await passes(name, async () => {
    const rows = table[name].rows.filter(({ needs }) => !needs || ABILITIES[system].includes(needs));
    const cases = judge(name, table[name], rows);
    for (const [index, row] of rows.entries()) {
      const title = `${name}: ${row.name}`;
      if (await passes(title, () => checkRow(row, cases[index]))) console.log(`ok   ${title}`);
    }
  });
}
rmSync(cwd, { recursive: true, force: true });
