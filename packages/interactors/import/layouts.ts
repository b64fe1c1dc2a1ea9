// Tells inputs from answers by their names and folders, and which belongs to which.

type Role = "input" | "answer";

/** Of several answers to one input, the one whose ending comes first here counts. */
const ENDINGS = { input: "in|inp|input", answer: "ans|out|a|sol|answer|output|expected|ok|res|diff" };
const WORDS = { input: "input|inp|in", answer: "output|out|answer|ans|expected" };

/**
 * The naming schemes, matched in any letter case. In each pattern, "@" stands for the word that gives the file's role.
 * The groups before and after that word are what an input and its answer have in common.
 */
const LAYOUTS = {
  endings: [
    layout(/^(.+)\.(@)(?:\.txt)?$/, ENDINGS), // X.in, X.INP, X.in.txt
    layout(/^(.+)\.(@)(\.\d\w*)$/, ENDINGS), // X.in.1
  ],
  stems: [
    layout(/^(.*(?:\d|[-_ ]))?(@)(?:[-_. ]?(\d[\w-]*))?$/, WORDS), // input1.txt, in1, 1_in.txt, input.txt
    layout(/^()(@)\.(\d\w*)$/, { input: "i", answer: "o" }), // I.1
  ],
  folders: [layout(/^()(@)s?([-_ ].*|\d+|[a-z])?$/, WORDS)], // in/, input/, inA/
};

/** Endings that say nothing of a role, though X.dat is an input unless something else tells. */
const NEUTRAL = /\.(txt|dat)$/i;
const NOTES = /^(readme|licen[cs]e|notes?|statement|makefile|cmakelists|requirements)\b/i;

type Layout = (name: string) => { role: Role; rest: string; rank: number } | undefined;

function layout({ source }: RegExp, words: Record<Role, string>): Layout {
  const forms = (["input", "answer"] as const).map((role) => ({
    role,
    pattern: new RegExp(source.replace("@", words[role]), "i"),
  }));
  return (name) => {
    for (const { role, pattern } of forms) {
      const [, before = "", word, after = ""] = pattern.exec(name) ?? [];
      if (word) return { role, rank: words[role].split("|").indexOf(word.toLowerCase()), rest: before + after };
    }
    return undefined;
  };
}

function fit(layouts: readonly Layout[], name: string): ReturnType<Layout> {
  return layouts.reduce<ReturnType<Layout>>((found, one) => found ?? one(name), undefined);
}

export const roleOfFolder = (name: string): ReturnType<Layout> => fit(LAYOUTS.folders, name);

export interface Found {
  /** The path from the folder of tests, with "/" between its parts. */
  readonly name: string;
  readonly path: string;
}

interface Classified extends Found {
  /** The role is unknown for a file like "01" or "x.txt", which an answer may yet show to be an input. */
  readonly role?: Role;
  /** The name of its test. */
  readonly title: string;
  /** What an input shares with its answer. The first key is exact; the second ignores case and folders such as in/. */
  readonly keys: readonly string[];
  readonly rank: number;
}

/** `outer` is the name of the folder of tests, which may itself be in/. */
function classify(file: Found, outer: string): Classified[] {
  const folders = file.name.split("/");
  const name = folders.pop() as string;
  const ending = fit(LAYOUTS.endings, name);
  const stem = ending?.rest ?? name.replace(NEUTRAL, "");
  const word = fit(LAYOUTS.stems, stem);
  const isData = NEUTRAL.test(name) || !/\.(?!\d+$)/.test(name);
  if (!ending && (!isData || NOTES.test(name))) return [];
  const places = (folders[0] === ".." ? folders.slice(1) : [outer, ...folders]).map((folder) => {
    const found = roleOfFolder(folder);
    return { role: found?.role, rest: found?.rest ?? folder };
  });
  // Only a subfolder makes answers of its files: the folder that was named may have any name.
  const placed = places.findLast(({ role }, index) => role === "input" || (role && (index > 0 || folders[0] === "..")));
  const role = ending?.role ?? word?.role ?? placed?.role ?? (/\.dat$/i.test(name) ? "input" : undefined);
  const loose = [...places.map(({ rest }) => rest).filter(Boolean), word?.rest ?? stem].join("/").toLowerCase();
  const title = [...folders, stem].join("/");
  return [{ ...file, role, title, keys: [title, loose], rank: ending?.rank ?? ENDINGS.answer.length }];
}

export interface Pairing {
  readonly tests: { readonly name: string; readonly input: Found; readonly answer?: Found }[];
  /** Answers that fit no input. */
  readonly strays: Found[];
  /** Answers to an input that has a better one. */
  readonly seconds: Found[];
  /** Files that are named like tests, with nothing to tell their role. */
  readonly unsure: Found[];
}

const KEY_LEVELS = [0, 1];

export function pairUp(files: readonly Found[], outer: string): Pairing {
  const classified = files.flatMap((file) => classify(file, outer)).sort((one, other) => one.rank - other.rank);
  const own = classified.filter(({ role, name }) => role !== "answer" && !name.startsWith("../"));
  const [inputs, plain] = [own.filter(({ role }) => role), own.filter(({ role }) => !role)];
  const unpaired = new Set(classified.filter(({ role }) => role === "answer"));
  const answers = new Map<Classified, Classified>();

  function match(candidates: readonly Classified[], level: number): void {
    const offered = new Map([...unpaired].reverse().map((answer) => [answer.keys[level], answer]));
    for (const input of candidates.filter((taker) => !answers.has(taker))) {
      const answer = offered.get(input.keys[level]);
      if (answer && unpaired.delete(answer)) answers.set(input, answer);
    }
  }

  for (const level of KEY_LEVELS) match(inputs, level);
  const taken = new Set(inputs.map(({ keys }) => keys[1]));
  const others = plain.filter(({ keys }) => !taken.has(keys[1]));
  for (const level of KEY_LEVELS) match(others, level);
  const chosen = [...inputs, ...others.filter((file) => answers.has(file) || /(^|\/)\d+$/.test(file.name))];
  const [isChosen, answered] = [new Set(chosen), new Set([...answers.keys()].map(({ keys }) => keys[1]))];
  const titles = new Set<string>();
  return {
    tests: chosen.map((input) => {
      const name = titles.has(input.title) ? input.name : input.title;
      titles.add(name);
      return { name, input, answer: answers.get(input) };
    }),
    strays: [...unpaired].filter(({ keys }) => !answered.has(keys[1])),
    seconds: [...unpaired].filter(({ keys }) => answered.has(keys[1])),
    unsure: plain.filter(
      (file) => !isChosen.has(file) && /(^|\/)((test|sample|example|case)[-_ ]?\d*|t?\d+)$/i.test(file.title),
    ),
  };
}
