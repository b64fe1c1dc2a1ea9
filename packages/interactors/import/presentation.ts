// Reads the parts of a package that people see and the judge does not: statements, sample dialogues and credits.
import { basename, join, relative } from "node:path";
import { XMLParser } from "fast-xml-parser";
import * as v from "valibot";
import { entriesOf, holds, isFile, isFolder, readText, withSlashes } from "../files/mod.ts";
import { type Tree, treeOf } from "../toolchain/mod.ts";
import { JUDGING_KEYS } from "./kattis/read.ts";
import { otherKeys, readYaml } from "./kattis/read_yaml.ts";
import type { SettledPackage } from "./package.ts";
import { readStatements, type Statement, statementFilesIn } from "./statements.ts";

/** A sample as a statement shows it. Its name is that of its test, if it has one. */
export interface Example {
  readonly name: string;
  readonly input: string;
  readonly answer: string;
  /** The lines of an interactive sample. "<" starts the judge's lines, and ">" the program's. */
  readonly dialogue?: readonly string[];
}

/** The keys of a Kattis package's problem.yaml that say where a problem comes from. */
const CREDIT_KEYS = [
  "uuid",
  "author",
  "credits",
  "source",
  "source_url",
  "license",
  "rights_owner",
  "keywords",
] as const;
export type Credits = Readonly<Partial<Record<(typeof CREDIT_KEYS)[number], unknown>>>;

export interface Presentation {
  /** English comes first. There is always one, if only with a title. */
  readonly statements: readonly Statement[];
  readonly examples: readonly Example[];
  /** The files that contestants are given. */
  readonly attachments: Tree;
  readonly credits: Credits;
  /** The package's files, folders and settings that the model has no place for. */
  readonly unread: readonly string[];
}

type Found = Partial<Presentation> & { readonly title?: string };

const MAX_EXAMPLE_MB = 256;
const textAt = (path: string | undefined): string =>
  path !== undefined && isFile(path) ? readText(path, MAX_EXAMPLE_MB).replaceAll("\r\n", "\n") : "";
const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));

function examplesOf({ tests, samples = [] }: SettledPackage): Example[] {
  const shown = tests.filter(({ name }) => samples.includes(name));
  return shown.map(({ name, input, answer }) => ({ name, input: textAt(input), answer: textAt(answer) }));
}

const KATTIS_CONFIG = v.looseObject({
  name: v.optional(
    v.union([v.pipe(v.union([v.string(), v.number()]), v.transform(String)), v.record(v.string(), v.string())]),
  ),
  constants: v.optional(v.record(v.string(), v.union([v.string(), v.record(v.string(), v.string())])), {}),
  limits: v.optional(v.looseObject({}), {}),
});

/** The limits that an export states, or whose effect is in its tests and its time limit. */
const EXPORTED_LIMITS = [
  "time_limit",
  "time_resolution",
  "memory",
  "output",
  "validation_time",
  "validation_passes",
  "generator_time",
];

const KATTIS_STATEMENT_FOLDERS = ["statement", "problem_statement"];
/** The entries of a Kattis package that some reader takes in. */
const KATTIS_READ =
  /^(problem\.yaml|domjudge-problem\.ini|data|attachments|submissions|include|graders|(problem_)?statement|(input|input_format|output)_validators?|(written-by-pursuit|pursuit-export)\.jsonl?)$/;
const KATTIS_DATA_READ = /\.(in|ans|interaction|yaml|statement)$|\.files\//;
const MAX_DATA_FILES = 250_000;

/** A Kattis sample may have a dialogue, or other files for the statement. A dialogue may stand without a test. */
function kattisExamples(found: SettledPackage): Example[] {
  const folder = join(found.folder, "data/sample");
  const examples = new Map(examplesOf(found).map((example) => [example.name, example]));
  const dialogues = entriesOf(folder).filter((file) => file.endsWith(".interaction"));
  const names = new Set([...examples.keys(), ...dialogues.map((file) => `sample/${basename(file, ".interaction")}`)]);
  return [...names].sort().map((name) => {
    const { input = "", answer = "" } = examples.get(name) ?? {};
    function beside(ending: string): string | undefined {
      const given = found.recipes?.get(name)?.files[ending] ?? {
        path: join(found.folder, "data", `${name}.${ending}`),
      };
      return "text" in given ? given.text : isFile(given.path) ? textAt(given.path) : undefined;
    }
    const dialogue = beside("interaction");
    return {
      name,
      input: beside("in.statement") ?? input,
      answer: beside("ans.statement") ?? beside("out") ?? answer,
      dialogue: dialogue === undefined ? undefined : linesOf(dialogue),
    };
  });
}

function readKattis(found: SettledPackage): Found {
  const { folder } = found;
  const config = readYaml(join(folder, "problem.yaml"), KATTIS_CONFIG);
  const fill = (text: string): string =>
    text.replace(/\{\{([\w.]+)\}\}|\\constant\{([\w.]+)\}/g, (whole, inBraces?: string, inTex?: string) => {
      const [name, variant = "value"] = (inBraces ?? inTex ?? "").split(".");
      const constant = Object.hasOwn(config.constants, name) ? config.constants[name] : {};
      return (typeof constant === "string" ? constant : constant[variant]) ?? whole;
    });
  const places = KATTIS_STATEMENT_FOLDERS.map((name) => join(folder, name)).filter(isFolder);
  const files = [...places, folder].flatMap(statementFilesIn);
  const titles = typeof config.name === "string" ? { en: config.name } : (config.name ?? {});
  const statements = readStatements(files, titles, found.name, fill);

  const used = new Set([...files.map(({ path }) => path), ...statements.flatMap((one) => [...one.files.values()])]);
  const data = isFolder(join(folder, "data")) ? [...treeOf(join(folder, "data"), MAX_DATA_FILES).keys()] : [];
  const unreadData = data
    .map(withSlashes)
    .filter((name) => !/^(sample|secret)\/|^[^/]*\.yaml$/.test(name) || !KATTIS_DATA_READ.test(name))
    .map(
      (name) => `data/${/^(sample|secret)\//.test(name) ? name.replace(/\/(.*\/)?[^./]*/, "/*") : name.split("/")[0]}`,
    );
  const unreadPaths = [
    ...entriesOf(folder).flatMap((name) => (KATTIS_READ.test(name) ? [] : [join(folder, name)])),
    ...places.flatMap((place) => [...treeOf(place).values()]),
  ].filter((path) => !used.has(path));
  const withoutStatement = Object.keys(titles).filter((code) => !statements.some(({ language }) => language === code));
  const unreadSettings = [
    ...otherKeys(config, ["name", ...CREDIT_KEYS, ...JUDGING_KEYS]),
    ...otherKeys(config.limits, EXPORTED_LIMITS).map((key) => `limits.${key}`),
    ...(Object.keys(titles).length > 1 ? withoutStatement.map((code) => `name.${code}`) : []),
  ].map((key) => `problem.yaml: ${key}`);
  const attachments = join(folder, "attachments");
  return {
    title: Object.values(titles)[0],
    statements,
    examples: kattisExamples(found),
    attachments: isFolder(attachments) ? treeOf(attachments) : undefined,
    credits: Object.fromEntries(CREDIT_KEYS.flatMap((key) => (config[key] === undefined ? [] : [[key, config[key]]]))),
    unread: [
      ...unreadPaths.map((path) => withSlashes(relative(folder, path))),
      ...new Set(unreadData),
      ...unreadSettings,
      ...(found.unreadKeys ?? []),
    ],
  };
}

const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language" });

/** Polygon names a language in English, as in "russian". */
export function polygonLanguage(code: string): string {
  return `${LANGUAGE_NAMES.of(code)}`.toLowerCase();
}

function languageCode(polygonName: string = "english"): string {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return codes.find((code) => polygonLanguage(code) === polygonName) ?? "en";
}

type Element = Readonly<Record<string, string | undefined>>;

function readPolygon(found: SettledPackage): Found {
  const { folder } = found;
  const parser = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "", htmlEntities: true });
  const { problem } = parser.parse(readText(join(folder, "problem.xml")));
  const listed = (elements: Element | Element[] = []): Element[] => [elements].flat();
  const present = (elements?: Element[]): (Element & { path: string })[] =>
    listed(elements)
      .map((element) => ({ ...element, path: join(folder, element.path ?? "") }))
      .filter(({ path }) => holds(folder, path) && isFile(path));

  const titles = Object.fromEntries(listed(problem.names?.name).map((one) => [languageCode(one.language), one.value]));
  const files = present(problem.statements?.statement).map(({ path, language }) => ({
    path,
    language: languageCode(language),
  }));
  // What a statement shows of a sample lies beside its LaTeX, and may differ from the test.
  const texFolders = files.filter(({ path }) => path.endsWith(".tex")).map(({ path }) => join(path, ".."));
  const examples = examplesOf(found).map((example, index): Example => {
    const stem = texFolders.map((place) => join(place, `example.${`${index + 1}`.padStart(2, "0")}`)).find(isFile);
    return stem === undefined ? example : { name: example.name, input: textAt(stem), answer: textAt(`${stem}.a`) };
  });

  const programs = JSON.stringify(problem.assets ?? {});
  const executables = listed(problem.files?.executables?.executable).flatMap(({ source }) => listed(source as never));
  const unread = [
    ...executables.filter(({ path }) => !programs.includes(JSON.stringify(path))),
    ...listed(problem.tutorials?.tutorial),
  ];
  return {
    title: Object.values(titles)[0],
    statements: readStatements(files, titles, found.name),
    examples,
    attachments: new Map(present(problem.files?.attachments?.file).map(({ path }) => [basename(path), path])),
    unread: unread.flatMap(({ path }) => path ?? []),
  };
}

function readFolderOfTests(found: SettledPackage): Found {
  const { name: title, url } = found.settings;
  const statements = readStatements(statementFilesIn(found.folder), {}, title ?? found.name);
  return { title, statements, credits: url === undefined ? {} : { source: url } };
}

export function readPresentation(found: SettledPackage): Presentation {
  const reader = { kattis: readKattis, polygon: readPolygon, tests: readFolderOfTests }[found.format];
  const { title = found.name, statements = [], examples, attachments, credits = {}, unread = [] } = reader(found);
  return {
    statements: statements.length > 0 ? statements : [{ language: "en", title, origin: "", files: new Map() }],
    examples: examples ?? examplesOf(found),
    attachments: attachments ?? new Map(),
    credits,
    unread,
  };
}
