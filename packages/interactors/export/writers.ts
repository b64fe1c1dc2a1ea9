import { writeKattis } from "./kattis/write.ts";
import { writePolygon } from "./polygon/write.ts";
import { writeStudents } from "./students/write.ts";
import type { Output, WholePackage } from "./whole_package.ts";

const WRITERS: Readonly<Record<string, (found: WholePackage, output: Output) => Promise<void>>> = {
  kattis: (found, output) => writeKattis(found, "legacy", output),
  "kattis-2025": (found, output) => writeKattis(found, "2025-09", output),
  domjudge: (found, output) => writeKattis(found, "domjudge", output),
  polygon: writePolygon,
  students: writeStudents,
};

export const FORMATS: readonly string[] = Object.keys(WRITERS);

/** Lays a package out in a format. Throws an `InputError` if solutions would be judged differently there. */
export async function writePackage(found: WholePackage, format: string): Promise<Output> {
  const output: Output = { format, files: {}, warnings: [...found.warnings], solutions: [] };
  await WRITERS[format](found, output);
  const hasAccepted = found.labelled?.some(({ label }) => /^(main|accepted|correct|partially_accepted)$/.test(label));
  if (format !== "students" && !hasAccepted)
    output.warnings.push(`${found.name} has no accepted solution, and judges' tools insist on one`);
  return { ...output, warnings: [...new Set(output.warnings)] };
}
