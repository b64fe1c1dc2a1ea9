// A folder of solutions to one problem, in which every program counts and not only one for each student.
import type { Handed, Owner } from "./class_folder.ts";
import { areVersions, byLateness, programsOf, type Submission } from "./class_programs.ts";

interface Solutions {
  readonly programs: Submission[];
  readonly leftOut: { file: string; reason: string }[];
  /** What must not enter another's build. */
  readonly hidden: string[];
}

const isWhole = ({ starts, isPart }: Submission): boolean => starts && !isPart;

/** Python finds the library's modules by itself, and then lets none stand in for a standard one. */
function withoutModules(program: Submission, library: readonly Handed[]): Submission {
  const isModule = (name: string): boolean =>
    name.endsWith(".py") && library.some(({ path }) => path === program.layout.get(name));
  return { ...program, linked: program.linked.filter((name) => !isModule(name)) };
}

/** Loose files that start no program are the folder's library, which the other loose ones may use. */
export function solutionsOf(owners: readonly Owner[], takesText: boolean): Solutions {
  const authors = owners.filter(({ files }) => programsOf(files, takesText).programs.some(isWhole));
  const library = owners.flatMap((owner) => (owner.toldBy === "names" && !authors.includes(owner) ? owner.files : []));
  const reasons = new Map<Handed, string>();

  function solutionsBy(owner: Owner): Submission[] {
    const { toldBy, files } = owner;
    const found = programsOf(toldBy === "names" ? [...new Set([...files, ...library])] : files, takesText);
    for (const { file, reason } of found.spares) reasons.set(file, reason);
    const own = found.programs.filter((one) => files.includes(one.entry) && (isWhole(one) || !authors.includes(owner)));
    // Elsewhere "fast-1.py" and "fast-2.py" are there to be compared.
    return own.filter((one) => {
      const later =
        toldBy === "system" && own.find((other) => areVersions(one, other) && byLateness(other.files, one.files) < 0);
      if (later) for (const file of one.files) reasons.set(file, `${later.entry.shown} is later`);
      return !later;
    });
  }

  const found = owners.flatMap(solutionsBy).map((one) => withoutModules(one, library));
  const parts = new Set(found.flatMap(({ files }) => files.slice(1)));
  const programs = found.filter(({ entry, starts }) => starts || !parts.has(entry));
  const used = new Set(programs.flatMap(({ files }) => files));
  // It may be somebody's unfinished solution.
  for (const file of library.filter((one) => parts.has(one) && /\.py$/i.test(one.name))) {
    used.delete(file);
    reasons.set(file, "it prints nothing, and is taken for a module");
  }
  const leftOut = owners
    .flatMap(({ files }) => files.filter((file) => !used.has(file)))
    .map((file) => ({ file: file.shown, reason: reasons.get(file) ?? "no program uses it" }));
  return { programs, leftOut, hidden: authors.flatMap(({ roots }) => roots) };
}
