import { writeKattis } from "../kattis/write.ts";
import { writePolygon } from "../polygon/write.ts";
import { writeStudents } from "../students/write.ts";
import type { Contents } from "./contents.ts";
import type { Files } from "./own_files.ts";

export const WRITERS: Readonly<Record<string, (contents: Contents) => Files>> = {
  kattis: (contents) => writeKattis(contents, "legacy"),
  "kattis-2025": (contents) => writeKattis(contents, "2025-09"),
  domjudge: (contents) => writeKattis(contents, "domjudge"),
  polygon: writePolygon,
  students: writeStudents,
};
