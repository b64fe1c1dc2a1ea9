// What a teacher should know of a class besides its marks.
import { readFileSync } from "node:fs";
import { digest } from "../cache/mod.ts";
import { keyOf } from "./archive/names.ts";
import type { Member } from "./students.ts";
import type { Cell, Row } from "./types.ts";

/** The sets of two or more items that have one key. */
function sharing<Item>(items: readonly Item[], keyFor: (item: Item) => string | undefined): Item[][] {
  const byKey = new Map<string | undefined, Item[]>();
  for (const item of items) {
    const key = keyFor(item);
    byKey.set(key, [...(byKey.get(key) ?? []), item]);
  }
  return [...byKey].flatMap(([key, group]) => (key !== undefined && group.length > 1 ? [group] : []));
}

function digestWithoutSpaces({ counted }: Cell): string | undefined {
  const texts = counted?.files.map(({ path }) => readFileSync(path, "latin1").replace(/^\xef\xbb\xbf|[ \t-\r]+/g, ""));
  return texts?.some(Boolean) ? digest(texts.sort()) : undefined;
}

export function identicalWork(rows: readonly Row[], problems: readonly string[]): string[] {
  return problems.flatMap((name, problem) =>
    sharing(rows, ({ cells }) => digestWithoutSpaces(cells[problem])).map(
      (group) => `identical but for white space, on ${name}: ${group.map(({ student }) => student).join(", ")}`,
    ),
  );
}

/** A system's ids leave no doubt, so this is for the names that people typed. */
export function similarSpellings(members: readonly Member[]): string[] {
  return sharing(members, ({ spelling, id }) => `${id} ${keyOf(spelling)}`).map(
    (group) =>
      `${group.map(({ name }) => `"${name}"`).join(" and ")} count as different students; --same NAME=STUDENT joins them`,
  );
}

export function uncheckedLimits(rows: readonly Row[]): string[] {
  const limits = new Set(
    rows.flatMap(({ cells }) => cells.flatMap(({ counted }) => counted?.assessment.uncheckedLimits ?? [])),
  );
  return [...limits].map((limit) => `the ${limit} limit could not be checked here, so no mark reflects it`);
}
