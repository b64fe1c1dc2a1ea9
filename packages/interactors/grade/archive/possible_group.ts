// "Monday/Kim/sum.py" and "Kim/project/sum.py" have one shape. This check keeps a group from passing for one student.
import { stemAt } from "./drive_layouts.ts";
import { isGeneric, isGroupName, mayBePerson, problemCalled } from "./names.ts";
import { byStudent, distinct, type Owned, type Reading } from "./reading.ts";

const fileStem = ({ file }: Owned): string => stemAt(file, file.parts.length - 1);
const liesInFolder = ({ file, owner }: Owned): boolean => file.parts.length > owner.level + 1;
const liesInSubfolder = ({ file, owner }: Owned): boolean => file.parts.length > owner.level + 2;

/** The programs that lie in subfolders with names that could be people's, each with that subfolder's name. */
function inPersonalFolders(own: readonly Owned[], problems: readonly string[]): (Owned & { folder: string })[] {
  const nested = own.filter(liesInSubfolder);
  const wrapsAll = (level: number): boolean =>
    nested.every(({ file }) => level < file.parts.length - 2 && file.parts[level] === nested[0].file.parts[level]);
  let level = own[0].owner.level + 1;
  while (nested.length > 0 && wrapsAll(level)) level++;
  return nested
    .map((one) => ({ ...one, folder: stemAt(one.file, level) }))
    .filter(({ folder }) => mayBePerson(problems, folder));
}

/** The programs of the first student who may be several people. */
export function possibleGroup(reading: Reading, problems: readonly string[]): Owned[] | undefined {
  const stems = reading.owned.map(fileStem);
  const isEveryFileNested = reading.owned.every(liesInSubfolder);
  const isEveryFilePersonal = distinct(stems) === stems.length && stems.every((stem) => mayBePerson(problems, stem));

  return byStudent(reading).find((own) => {
    const { student } = own[0].owner;
    const hasOwnProgram = own.some((one) => !liesInSubfolder(one) && isGeneric(problems, fileStem(one)));
    if (hasOwnProgram && !isGroupName(student) && !isGeneric(problems, student)) return false;
    const personal = inPersonalFolders(own, problems);
    const foldersFor = (problem: number): string[] =>
      personal
        .filter((one) => problems.length === 1 || problemCalled(problems, fileStem(one)) === problem)
        .map(({ folder }) => folder);
    const solvesOneProblemTwice = problems.some((_, problem) => distinct(foldersFor(problem)) > 1);
    const hasSeveralFolders = isEveryFileNested && distinct(personal.map(({ folder }) => folder)) > 1;
    const hasTooManyFiles = isEveryFilePersonal && own.filter(liesInFolder).length > problems.length;
    return solvesOneProblemTwice || hasSeveralFolders || hasTooManyFiles;
  });
}
