// The folders of a zip by which Moodle knows whose feedback a file is.
import type { RosterLine } from "./roster.ts";
import type { Member } from "./students.ts";

/** Moodle before 4.1 ends its folders with "_", and imports only those. Later releases import both forms. */
const OLDER_FORM = /_assignsubmission_[a-z]+_/;

/** `lines` are the student's in Moodle's worksheet, which has one for each member of a team. */
export function moodleFoldersOf(
  { spelling, id, files }: Member,
  layout: string,
  lines: readonly RosterLine[],
): string[] {
  const people = lines.length > 0 ? lines : layout === "moodle" && id !== undefined ? [{ name: spelling, id }] : [];
  const isNewerMoodle =
    layout === "moodle" && files.length > 0 && !files.some(({ inArchive }) => OLDER_FORM.test(inArchive));
  // Moodle splits a folder's name at underscores, so the student's name must have none.
  const nameOf = (name: string): string => name.replace(/[_\\/:*?"<>|\p{C}]/gu, " ").replace(/^[.~\s]+/, "");
  return people.map((person) => `${nameOf(person.name)}_${person.id}_assignsubmission_file${isNewerMoodle ? "" : "_"}`);
}
