// A folder of solutions to one problem, in which every program counts and not only one for each student.
import { asSource } from "./as_source.ts";
import { pathOf } from "./layout.ts";
import { UnclearLayout } from "./layout_questions.ts";
import { type Archive, listArchive } from "./list_archive.ts";
import { programsOf, type Submission } from "./programs.ts";
import { outerFolders, readClass, type Student, type SubmittedFile, submitted } from "./read_class.ts";
import { latestFirst } from "./sources.ts";

interface Solutions {
  readonly programs: Submission[];
  readonly leftOut: { file: string; reason: string }[];
  /** What must not enter another's build. */
  readonly hidden: string[];
}

/** Files that may make programs together. */
interface Author extends Pick<Student, "roots" | "files"> {
  /** They lie loose in the folder, and so may use its library. */
  readonly isLoose: boolean;
}

const isWhole = ({ starts, isPart }: Submission): boolean => starts && !isPart;

/** Each program gets a row whoever wrote it, so a folder without a layout is simply read entry by entry. */
function authorsOf(place: string, archive: Archive, problem: string, takesText: boolean): Author[] {
  try {
    const { layout, students, unowned } = readClass(place, archive, { problems: [problem], takesText });
    const liesLoose = ({ roots, files }: Student): boolean => files.every(({ path }) => roots.includes(path));
    return [
      ...students.map((student) => ({ ...student, isLoose: layout.kind === "names" && liesLoose(student) })),
      ...unowned.map((file) => ({ roots: [file.path], files: [file], isLoose: true })),
    ];
  } catch (error) {
    if (!(error instanceof UnclearLayout)) throw error;
  }
  const depth = outerFolders(archive, takesText).length;
  const authors = new Map<string, Author & { files: SubmittedFile[] }>();
  for (const file of archive.files) {
    const level = Math.min(depth, file.parts.length - 1);
    const [root, isLoose] = [file.places[level], level === file.parts.length - 1];
    if (!authors.has(root)) authors.set(root, { roots: [root], files: [], isLoose });
    const name = pathOf(file.parts.slice(isLoose ? level : level + 1));
    authors.get(root)?.files.push(submitted(place, file, { level, name }));
  }
  return [...authors.values()];
}

/** Python finds the library's modules by itself, and then lets none stand in for a standard one. */
function withoutModules(program: Submission, library: readonly SubmittedFile[]): Submission {
  const isModule = (name: string): boolean =>
    name.endsWith(".py") && library.some(({ path }) => path === program.paths.get(name));
  return { ...program, linked: program.linked.filter((name) => !isModule(name)) };
}

/** Loose files that start no program are the folder's library, which the other loose ones may use. */
export async function readSolutions(place: string, problem: string, takesText: boolean): Promise<Solutions> {
  const everybody = await Promise.all(
    authorsOf(place, await listArchive(place), problem, takesText).map(async (author) => ({
      ...author,
      files: await Promise.all(author.files.map((file) => asSource(file))),
    })),
  );
  const authors = everybody.filter(({ files }) => programsOf(files, { takesText }).programs.some(isWhole));
  const library = everybody.flatMap((one) => (one.isLoose && !authors.includes(one) ? one.files : []));
  const reasons = new Map<SubmittedFile, string>();

  function solutionsBy(author: (typeof everybody)[number]): Submission[] {
    const { isLoose, files } = author;
    const found = programsOf(isLoose ? [...new Set([...files, ...library])] : files, { takesText });
    for (const { file, reason } of found.others) reasons.set(file, reason);
    const own = found.programs.filter(
      (one) => files.includes(one.entry) && (isWhole(one) || !authors.includes(author)),
    );
    // Only a system's versions are dropped. Elsewhere "fast-1.py" and "fast-2.py" are there to be compared.
    return own.filter(({ entry, files: parts }) => {
      const isLater = ({ entry: other }: Submission): boolean =>
        other.version?.original === entry.version?.original && latestFirst(other, entry) < 0;
      const later = own.find(isLater);
      if (later) for (const file of parts) reasons.set(file, `${later.entry.shown} is later`);
      return !later;
    });
  }

  const found = everybody.flatMap(solutionsBy).map((one) => withoutModules(one, library));
  const parts = new Set(found.flatMap(({ files }) => files.slice(1)));
  const programs = found.filter(({ entry, starts }) => starts || !parts.has(entry));
  const used = new Set(programs.flatMap(({ files }) => files));
  // It may be somebody's unfinished solution.
  for (const file of library.filter((one) => parts.has(one) && /\.py$/i.test(one.name))) {
    used.delete(file);
    reasons.set(file, "it prints nothing, and is taken for a module");
  }
  const leftOut = everybody
    .flatMap(({ files }) => files.filter((file) => !used.has(file)))
    .map((file) => ({ file: file.shown, reason: reasons.get(file) ?? "no program uses it" }));
  return { programs, leftOut, hidden: authors.flatMap(({ roots }) => roots) };
}
