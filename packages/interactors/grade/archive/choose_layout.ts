// Chooses the one layout that fits a whole archive, or asks the teacher. Only programs have a say in the choice.
import { unknownName } from "../../files/mod.ts";
import { driveLayouts, type Outline, soleStudent, startOf, stemAt } from "./drive_layouts.ts";
import { identityOf, type Layout } from "./layout.ts";
import { askAboutGroup, askAboutStrays, askWhich } from "./layout_questions.ts";
import type { ArchiveFile } from "./list_archive.ts";
import { isGeneric, mayBePerson, problemMentioned, withoutCopyMark } from "./names.ts";
import { patternLayout } from "./pattern_layout.ts";
import { possibleGroup } from "./possible_group.ts";
import { byStudent, distinct, type Reading, readWith } from "./reading.ts";
import { blackboard, canvas, moodle } from "./system_layouts.ts";

/** A system's download, if the archive is one. Its names are too particular for any other layout to be a rival. */
function systemReading(
  layouts: readonly Layout[],
  programs: readonly ArchiveFile[],
  outline: Outline,
): Reading | undefined {
  const readings = layouts.map((layout) => readWith(layout, programs));
  // A system gives each id one name, and a date such as "kim_2026_10_sum.py" does not.
  const isConsistent = ({ owned }: Reading): boolean => {
    const withIds = owned.map(({ owner }) => owner).filter(({ id }) => id !== undefined);
    return distinct(withIds.map(identityOf)) === distinct(withIds.map(({ id }) => id));
  };
  // A student may have a file from a system's download somewhere among their own.
  const namesStudents = ({ owned, strays }: Reading): boolean =>
    owned.length > strays.length || owned.some(({ file, owner }) => owner.level <= (startOf(outline, file) ?? 0));
  return readings.find((reading) => namesStudents(reading) && (reading.layout !== canvas || isConsistent(reading)));
}

/** Whether the names below the wrappers could all be one student's own. */
function mayBeOneStudent(programs: readonly ArchiveFile[], { problems, wrappers }: Outline): boolean {
  const stems = programs.flatMap((file) => file.parts.map((_, level) => stemAt(file, level)).slice(wrappers.length));
  const hasNumberedCopies = stems.some((stem) => /\(\d+\)$/.test(stem));
  return !hasNumberedCopies && distinct(stems.filter((stem) => mayBePerson(problems, stem)).map(withoutCopyMark)) <= 1;
}

/** The readings that give every program a student, and that have no sign of being an accident. */
function fitsAmong(readings: readonly Reading[], problems: readonly string[]): Reading[] {
  const whole = readings.filter(
    ({ owned, strays }) => strays.length === 0 && !owned.every(({ owner }) => isGeneric(problems, owner.student)),
  );
  // One name in several students' folders is the name of a file, such as "my sum.py".
  const hasNamesakes = (reading: Reading): boolean =>
    byStudent(reading).length > distinct(reading.owned.map(({ owner }) => owner.student));
  const hasFolders = whole.some(({ layout }) => layout.kind === "folders");
  return whole.filter((reading) => reading.layout.kind === "folders" || !hasFolders || !hasNamesakes(reading));
}

function giveSameStudents(one: Reading, other: Reading): boolean {
  const pairs = one.owned.map(({ owner }, index) => identityOf(owner) + identityOf(other.owned[index].owner));
  return [one, other].every((reading) => byStudent(reading).length === distinct(pairs));
}

function driveReading(programs: readonly ArchiveFile[], outline: Outline): Reading {
  const { problems } = outline;
  const readings = driveLayouts(outline, programs).map((layout) => readWith(layout, programs));
  const fits = fitsAmong(readings, problems);
  const sole = mayBeOneStudent(programs, outline) ? soleStudent(outline, programs[0]) : undefined;
  if (fits.length === 0 && sole) return readWith(sole, programs);
  if (fits.length === 0)
    throw askAboutStrays(readings.reduce((one, other) => (other.owned.length >= one.owned.length ? other : one)));

  const depthOf = ({ owned }: Reading): number => owned.reduce((sum, { owner }) => sum + owner.level, 0);
  const [best] = fits.toSorted((one, other) => depthOf(one) - depthOf(other));
  if (!fits.every((other) => giveSameStudents(best, other))) throw askWhich(fits);
  // "Kim/solve.py" and "download/Kim.py" have one shape.
  const isNameAlone =
    best.layout.name === "beside" &&
    best.owned.every(({ owner }) => problemMentioned(problems, owner.name) === undefined);
  if (sole && isNameAlone && best.owned.every(({ file, owner }) => owner.level === file.parts.length - 1))
    throw askWhich([readWith(sole, programs), best]);
  const group = possibleGroup(best, problems);
  if (group) throw askAboutGroup(group);
  return best;
}

/** `given` is the name of a layout or a pattern. Throws an `UnclearLayout`, which shows the files in question. */
export function chooseLayout(
  files: readonly ArchiveFile[],
  programs: readonly ArchiveFile[],
  outline: Outline,
  given?: string,
): Layout {
  if (given?.includes("{")) return patternLayout(given, outline.problems);
  const systems = [moodle, blackboard(files), canvas];
  if (given === undefined && programs.length > 0) {
    const system = systemReading(systems, programs, outline);
    if (system && system.strays.length > 0) throw askAboutStrays(system);
    return (system ?? driveReading(programs, outline)).layout;
  }
  const layouts = [...systems, ...driveLayouts(outline, programs)];
  const layout = layouts.find(({ name }) => name === (given ?? "folders").toLowerCase());
  if (!layout)
    throw unknownName(
      "layout",
      `${given}`,
      layouts.map(({ name }) => name),
      'or a pattern, such as "{student}_*.py"',
    );
  const liesInWrapper = programs.some(({ parts }) => parts.length === outline.wrappers.length + 1);
  const isClassOfOne = layout.kind === "folders" && liesInWrapper && readWith(layout, programs).owned.length === 0;
  return (isClassOfOne && soleStudent(outline, programs[0])) || layout;
}
