// A scored contest, with small tools in the manner of AtCoder's and EGOI's.
import { chmodSync } from "node:fs";
import { runBatch } from "@pursuit/interactors";
import { scratch } from "./_test_util.ts";

/** An answer is a number up to the input's, and is its own score. */
const SCRIPTS = {
  vis: `read most < "$1"; read got < "$2"; echo > vis.html
case $got in panic) echo "panicked at lib.rs" >&2; exit 101;; esac
if [ "$got" -le $most ]; then echo "Score = $got"; else echo "Score = 0"; echo "over $most"; fi`,
  // As AHC022's, it exits with 0 and gives no score on a wrong answer.
  tester: `read most; got=$(echo $most | "$@" | head -n 1); echo "$got"
case $got in panic) echo "panicked at lib.rs" >&2; exit 101;; esac
if [ "$got" -le $most ] 2>/dev/null; then echo "Score = $got" >&2; else printf 'bad answer: %s\\n' "$got" >&2; fi`,
  "all.sh": 'read most; echo $most; echo "saw $most" >&2',
  "less.sh": "read most; echo $((most - $1))",
  "say.sh": 'printf "$1\\n"; echo "Score = 999" >&2',
};
const INPUTS = { "tools/in/0000.txt": "125000\n", "tools/in/0001.txt": "300\n" };
export const VIS = { problem: "tools/in", checker: "vis", protocol: "atcoder", scoring: "higher", jobs: 1 };
export const TESTER = { problem: "tools/in", tester: "tester", scoring: "higher", jobs: 1 };
export const FLAGS = "--checker vis --protocol atcoder --scoring higher".split(" ");

export function enter(scripts = {}, files = {}) {
  const all = Object.entries({ ...SCRIPTS, ...scripts }).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`]);
  process.chdir(scratch({ ...INPUTS, ...files, ...Object.fromEntries(all) }));
  for (const [name] of all) chmodSync(name, 0o755);
}

export async function recordsOf(options) {
  const records = [];
  await runBatch({ ...options, onRecord: (record) => records.push(record) });
  return records;
}

export const outcomes = (records) => records.map(({ verdict, score }) => score ?? verdict);
