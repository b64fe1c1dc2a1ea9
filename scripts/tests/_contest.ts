// A scored contest, with small tools in the manner of AtCoder's and EGOI's.
import { chmodSync } from "node:fs";
import { runBatch } from "@pursuit/interactors";
import { program, scratch } from "./_test_util.ts";

/** An answer is a number up to the input's, and is its own score. */
const PROGRAMS = {
  "vis.js": `const most = +text(args[0]), got = text(args[1]).split("\\n")[0]; save("vis.html", "");
if (got === "panic") { complain("panicked at lib.rs"); exit(101); }
if (parseInt(got) <= most) print("Score =", got); else { print("Score = 0"); print("over", most); }`,
  // As AHC022's, it exits with 0 and gives no score on a wrong answer.
  "tester.js": `const most = +line(), got = start(args, most + "\\n").split("\\n")[0]; print(got);
if (got === "panic") { complain("panicked at lib.rs"); exit(101); }
complain(parseInt(got) <= most ? "Score =" : "bad answer:", got);`,
  "all.js": 'const most = line(); print(most); complain("saw", most);',
  "less.js": "print(line() - args[0]);",
  "say.js": 'print(args[0].replace("<CR>", "\\r")); complain("Score = 999");',
};
const INPUTS = { "tools/in/0000.txt": "125000\n", "tools/in/0001.txt": "300\n" };
export const VIS = { problem: "tools/in", checker: "vis.js", protocol: "atcoder", scoring: "higher", jobs: 1 };
export const TESTER = { problem: "tools/in", tester: "tester.js", scoring: "higher", jobs: 1 };
export const FLAGS = "--checker vis.js --protocol atcoder --scoring higher".split(" ");

/** Works in a new folder. Each of `programs` is the body of a `program`, or of a shell script if it is named so. */
export function enter(programs = {}, files = {}) {
  const sourceOf = (name, body) => (name.endsWith(".sh") ? `#!/bin/sh\n${body}\n` : program(body));
  const all = Object.entries({ ...PROGRAMS, ...programs }).map(([name, body]) => [name, sourceOf(name, body)]);
  process.chdir(scratch({ ...INPUTS, ...files, ...Object.fromEntries(all) }));
  for (const [name] of all) chmodSync(name, 0o755);
}

export async function recordsOf(options) {
  const records = [];
  await runBatch({ ...options, onRecord: (record) => records.push(record) });
  return records;
}

export const outcomes = (records) => records.map(({ verdict, score }) => score ?? verdict);
