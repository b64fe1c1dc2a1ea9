// What older Nodes lack that no bundler can make up for.
import { isBuiltin } from "node:module";
import { ROOT, runEsbuild } from "./modules.mjs";

/** The oldest Node that a judge is known to run. */
export const OLDEST_NODE = "12.16";

/** The first version to have each built-in module that Node 12.16 lacks. */
const MODULES: Readonly<Record<string, string>> = {
  "fs/promises": "14",
  "assert/strict": "15",
  "dns/promises": "15",
  "path/posix": "15.3",
  "path/win32": "15.3",
  "stream/promises": "15",
  "timers/promises": "15",
  "util/types": "15.3",
  diagnostics_channel: "15.1",
  "stream/consumers": "16.7",
  "stream/web": "16.5",
  "readline/promises": "17",
  "inspector/promises": "19",
  test: "18",
  "test/reporters": "20",
  sea: "20.12",
  sqlite: "22.5",
};

/** The same for the methods and globals that a contest program may want. */
const METHODS: Readonly<Record<string, string>> = {
  "14.6": "WeakRef FinalizationRegistry",
  "15": ".replaceAll Promise.any AggregateError AbortController",
  "16": "atob btoa",
  "16.6": ".at",
  "16.9": "Object.hasOwn",
  "17": "structuredClone",
  "18": ".findLast .findLastIndex",
  "20": ".toReversed .toSorted .toSpliced .with .isWellFormed .toWellFormed",
  "21": "Object.groupBy Map.groupBy",
  "22": "Array.fromAsync Promise.withResolvers Iterator.from .symmetricDifference .isSubsetOf .isSupersetOf .isDisjointFrom",
};

function isAtLeast(node: string, version: string): boolean {
  return node.localeCompare(version, "en", { numeric: true }) >= 0;
}

export function hasModule(node: string, path: string): boolean {
  const added = MODULES[path.replace(/^node:/, "")];
  return added ? isAtLeast(node, added) : isBuiltin(path);
}

/** The calls in a script that look like something which that Node lacks, newest first. Only names are compared. */
export async function newerCalls(script: string, node: string): Promise<{ name: string; since: string }[]> {
  const { outputFiles } = await runEsbuild({
    stdin: { contents: script },
    absWorkingDir: ROOT,
    bundle: false,
    minifyWhitespace: true,
    legalComments: "none",
  });
  const code = outputFiles[0].text;
  const isCalled = (name: string): boolean =>
    new RegExp(`${name[0] === "." ? "" : "(?<![\\w.$])"}${name.replace(".", "\\.")}\\(`).test(code);
  // A method that the script defines is its own, or fills the gap.
  const isDefined = (name: string): boolean =>
    new RegExp(`[{};* ]${name.split(".").pop()}\\([^()]*\\)\\{|\\.${name.split(".").pop()}=[^=]`).test(code);
  return Object.entries(METHODS)
    .flatMap(([since, names]) => (isAtLeast(node, since) ? [] : names.split(" ").map((name) => ({ name, since }))))
    .filter(({ name }) => isCalled(name) && !isDefined(name))
    .sort((first, second) => (isAtLeast(first.since, second.since) ? -1 : 1));
}
