// What the teacher is asked when no layout fits an archive, or several do.
import { InputError } from "../../files/mod.ts";
import type { ArchiveFile } from "./list_archive.ts";
import { distinct, type Owned, type Reading } from "./reading.ts";

const FILES_SHOWN = 6;

export class UnclearLayout extends InputError {}

const pathIn = ({ parts }: ArchiveFile): string => parts.join("/");

function ask(question: string, lines: readonly string[], cures: readonly string[]): UnclearLayout {
  const more = lines.length > FILES_SHOWN ? [`and ${lines.length - FILES_SHOWN} more`] : [];
  const listed = [...lines.slice(0, FILES_SHOWN), ...more].map((line) => `  ${line}`);
  return new UnclearLayout([`${question}:`, ...listed, ...cures].join("\n"));
}

const PATTERN_ADVICE = 'Give a pattern of the names, such as --layout "{student}_*.py" or --layout "*/{student}/".';

export function askAboutStrays({ layout, owned, strays }: Reading): UnclearLayout {
  if (owned.length < strays.length) {
    const all = [...strays, ...owned.map(({ file }) => file)];
    return ask("no layout tells whose these files are", all.map(pathIn), [PATTERN_ADVICE]);
  }
  return ask(`the layout "${layout.name}" (${layout.description}) fits all but these files`, strays.map(pathIn), [
    "Give each to a student with --assign FILE=STUDENT/PROBLEM, or leave it out with --assign FILE=-.",
    `Or go on without them: --layout ${layout.name}.`,
    PATTERN_ADVICE,
  ]);
}

export function askWhich(readings: readonly Reading[]): UnclearLayout {
  const lines = readings[0].owned.flatMap(({ file }, index) => {
    const students = readings.map(({ owned }) => owned[index].owner.student);
    return distinct(students) > 1 ? [`${pathIn(file)}: ${students.join(" or ")}`] : [];
  });
  const choices = readings.map(({ layout }) => `--layout ${layout.name} takes ${layout.description}.`);
  return ask("several layouts fit, and they give these files to different students", lines, [
    ...choices,
    PATTERN_ADVICE,
  ]);
}

export function askAboutGroup(own: readonly Owned[]): UnclearLayout {
  const [{ file, owner }] = own;
  const above = "*/".repeat(owner.level);
  const inner = file.parts.length > owner.level + 2 ? "{student}/" : "{student}.*";
  return ask(
    `${owner.student} may be one student or a group of them`,
    own.map((one) => pathIn(one.file)),
    [`--layout "${above}{student}/" takes it for a student, and --layout "${above}*/${inner}" for a group.`],
  );
}
