// Somebody else's package as a problem, whose cases are its tests, input files and a generator's seeds.
import { copyFileSync, existsSync, rmSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { expectNoMore, InputError, isFile, makeFolder, onFile, parseInteger, unknownName } from "../files/mod.ts";
import {
  findSupervisor,
  makeScratch,
  type PackageAddress,
  type PackageProblem,
  prepareTest,
  type Test,
} from "../judge/mod.ts";
import { MAX_SEED, type Random } from "../problem/mod.ts";
import { openRunner } from "../process/mod.ts";
import { digest, hashOf } from "../toolchain/mod.ts";
import { answerOf } from "./tests_folder.ts";

const SEEDS_TRIED = 10;

// A name may hold spaces and "#", which a case's text may not.
const encode = (name: string): string => name.replace(/[\s#%]/g, encodeURIComponent);

function decode(word: string = ""): string {
  try {
    return decodeURIComponent(word);
  } catch {
    return word;
  }
}

/** The words of the case that plays an input file, which need not be one of the tests. */
export function fileCase(path: string): string {
  return `file ${encode(path)}`;
}

export function openPackage(address: PackageAddress, words: readonly string[] = []): PackageProblem {
  const { name, folder, limits, scoring, jury, tests, likeTest } = address;
  const generated = (seed: number): Test => ({ ...likeTest, name: `seed-${seed}`, seed });
  // Many generators read their argument as a 32-bit int.
  const randomCase = (random: Random): Test => generated(random.int(0, 2 ** 31 - 1));

  function parseCase([kind, word, ...rest]: string[]): Test {
    expectNoMore(rest);
    const text = decode(word);
    if (kind === "seed" && !jury.generator) throw new InputError("a case with a seed needs --generator");
    if (kind === "seed") return generated(parseInteger(word, "the seed", 0, MAX_SEED));
    if (kind === "file" && !isFile(text)) throw new InputError(`there is no test or file ${JSON.stringify(text)}`);
    if (kind === "file" && !(answerOf(text) || jury.reference || jury.checker || jury.interactor)) {
      throw new InputError(`${JSON.stringify(text)} has no .ans or .out beside it; --reference can make the answer`);
    }
    if (kind === "file") return { ...likeTest, name: text, input: resolve(text), answer: answerOf(resolve(text)) };
    if (kind !== "test") throw new InputError(`a case of ${name} is "test NAME", "file PATH" or "seed N"`);
    const found = tests.find((test) => test.name === text);
    if (found) return found;
    throw unknownName(
      "test",
      text,
      tests.map((test) => test.name),
    );
  }

  function formatCase(test: Test): string {
    if (test.seed !== undefined) return `seed ${test.seed}`;
    const isOwn = tests.some((own) => own.name === test.name && own.input === test.input);
    return isOwn ? `test ${encode(test.name)}` : fileCase(test.name);
  }

  return {
    ...{ name, folder, limits, scoring, jury, tests, address, words, builtIn: false, parseCase, formatCase },
    kind: jury.interactor ? "interactive" : "input-output",
    randomCase: jury.generator && randomCase,
    standardCases(random) {
      const all = tests.length > 0 ? tests : Array.from({ length: SEEDS_TRIED }, () => randomCase(random));
      return Object.fromEntries(all.map((test) => [test.name, test]));
    },
    group: (test) => {
      const { name: path, seed } = test as Test;
      return { opponent: (seed === undefined && /^(.*)\//.exec(path)?.[1]) || "all", size: "" };
    },
    // Reading every test is worth it only to a batch that may be resumed.
    get fingerprint() {
      const contents = (test: Test): unknown => ({
        ...test,
        input: test.input && hashOf(test.input),
        answer: test.answer && hashOf(test.answer),
        files: undefined,
      });
      return digest([address.fingerprints, jury.protocol, jury.passes, likeTest, tests.map(contents)]);
    },
  };
}

/** Writes a generated test into a folder, under a name that replaces no other test. */
export async function saveTest(
  { jury, limits }: PackageAddress,
  test: Test,
  target: string,
): Promise<string | undefined> {
  if (test.seed === undefined) return undefined;
  const desk = { jury, limits, folder: makeScratch(), runner: openRunner(await findSupervisor()) };
  try {
    const { input, answer } = await prepareTest(desk, test);
    const usual = join(target, test.name);
    const taken = [
      [".in", input],
      [".ans", answer],
    ].some(([end, made]) => existsSync(usual + end) && hashOf(usual + end) !== hashOf(made));
    const stem = taken ? `${usual}-${digest([hashOf(input), hashOf(answer)]).slice(0, 8)}` : usual;
    onFile("write", `${stem}.in`, () => {
      makeFolder(target);
      copyFileSync(answer, `${stem}.ans`);
      copyFileSync(input, `${stem}.in`);
    });
    return relative(".", `${stem}.in`);
  } finally {
    desk.runner.close();
    rmSync(desk.folder, { recursive: true, force: true });
  }
}
