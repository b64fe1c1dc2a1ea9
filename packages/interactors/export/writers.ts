import type { Files } from "../results/mod.ts";
import type { Contents } from "./contents.ts";
import { writeKattis } from "./kattis.ts";
import { writePolygon } from "./polygon.ts";
import { writeStudents } from "./students.ts";

export const WRITERS: Readonly<Record<string, (contents: Contents) => Files>> = {
  kattis: (contents) => writeKattis(contents, "legacy"),
  "kattis-2025": (contents) => writeKattis(contents, "2025-09"),
  domjudge: (contents) => writeKattis(contents, "domjudge"),
  polygon: writePolygon,
  students: writeStudents,
};
