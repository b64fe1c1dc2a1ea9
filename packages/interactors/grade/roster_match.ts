// Finds each student's line in the roster. A line that could be two students' is left to neither.
import { InputError, quoted } from "../files/mod.ts";
import { wordsOf } from "./archive/names.ts";
import type { Roster, RosterLine } from "./roster.ts";
import type { Member } from "./students.ts";

/** Columns before this one hold the identifier and the name. */
const FIRST_TEAM_COLUMN = 2;

/** A shorter name, such as "10" or "Yes", could equal another cell by chance. */
const SHORTEST_LOGIN = 4;

/** Equal for "Lee, Ann" and "ann lee". */
const sortedWords = (name: string): string => wordsOf(name.replaceAll("ё", "е")).sort().join(" ") || name;

/** The lines of each member. `layout` names the system that gave the archive, whose ids the roster may share. */
export function matchRoster(members: readonly Member[], roster: Roster, layout: string): Map<Member, RosterLine[]> {
  const matches = new Map<Member, RosterLine[]>();
  const sharesIds = roster.system === layout;
  const cellsOf = ({ row }: RosterLine): string[] => roster.table[row].map((cell) => cell.normalize().trim());

  /** Pairs those who fit only each other, among the members and the lines that are still free. */
  function pairUp(fits: (member: Member, line: RosterLine) => boolean): void {
    const taken = new Set([...matches.values()].flat());
    const lines = roster.students.filter((line) => !taken.has(line));
    const options = members
      .filter((member) => !matches.has(member))
      .map((member) => ({ member, found: lines.filter((line) => fits(member, line)) }));
    for (const { member, found } of options) {
      const hasRival = options.some((other) => other.member !== member && other.found.includes(found[0]));
      if (found.length === 1 && !hasRival) matches.set(member, found);
    }
  }

  const isParticipant = ({ id, spelling }: Member): boolean =>
    roster.students.some((line) => line.id === id && line.name === spelling);
  const mayBeTeams = sharesIds && layout === "moodle" && !members.some(isParticipant);
  // A team's folder has the group's id, which may equal some participant's. The worksheet names each member's group.
  for (const member of mayBeTeams ? members : []) {
    const isTeam = (cell: string): boolean => cell.replaceAll("_", " ") === member.spelling;
    const team = roster.students.filter(
      (line) => line.name !== member.spelling && cellsOf(line).slice(FIRST_TEAM_COLUMN).some(isTeam),
    );
    if (team.length > 0) matches.set(member, team);
  }
  const hasTeams = matches.size > 0;
  if (sharesIds && !hasTeams) pairUp(({ id }, line) => id === line.id);
  const goesByName = ({ id }: Member): boolean => !sharesIds || id === undefined;
  pairUp((member, line) => goesByName(member) && member.spelling === line.name);
  // A login, an e-mail address or a student's number may stand in another column.
  pairUp(
    (member, line) =>
      goesByName(member) && member.spelling.length >= SHORTEST_LOGIN && cellsOf(line).includes(member.spelling),
  );
  pairUp((member, line) => goesByName(member) && sortedWords(member.spelling) === sortedWords(line.name));

  if (matches.size === 0 && roster.system) {
    const why = sharesIds
      ? "it may be another assignment's, or the download is anonymous"
      : "--same NAME=STUDENT joins two spellings";
    throw new InputError(`nobody in the archive is in the roster ${quoted(roster.path)}: ${why}`);
  }
  return matches;
}
