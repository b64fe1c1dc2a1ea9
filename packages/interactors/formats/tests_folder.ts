import { join } from "node:path";
import { entriesOf, isFolder } from "../files/mod.ts";
import type { Test } from "../judge/mod.ts";
import { answerOf, type Package } from "./package.ts";

const MAX_DEPTH = 3;

function testsIn(folder: string, prefix: string, depth: number): Test[] {
  return entriesOf(folder).flatMap((entry): Test[] => {
    const path = join(folder, entry);
    if (/\.in$/i.test(entry)) return [{ name: prefix + entry.slice(0, -3), input: path, answer: answerOf(path) }];
    const mayHoldTests = depth < MAX_DEPTH && !/\.(ans|out)$/.test(entry) && isFolder(path);
    return mayHoldTests ? testsIn(path, `${prefix}${entry}/`, depth + 1) : [];
  });
}

export function readTestsFolder(folder: string): Package {
  // Puts 2 before 10.
  const key = ({ name }: Test): string => name.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  const tests = testsIn(folder, "", 1).sort((one, other) => (key(one) < key(other) ? -1 : 1));
  return { protocol: "testlib", tidy: true, tests, limits: { memoryMb: 1024, outputMb: 256 } };
}
