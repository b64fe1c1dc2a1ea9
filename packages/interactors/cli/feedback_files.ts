// Writes the students' pages: into a folder, or into a zip that Moodle imports.
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { entriesOf, isFile, legalFileName, readStart, replaceFile } from "../files/mod.ts";
import type { Gradebook, Row } from "../grade/mod.ts";
import { feedbackPage } from "../report/mod.ts";
import { recordOurs, wasWritten } from "../results/mod.ts";
import { warn } from "./print.ts";

const NAME_LENGTH = 50;
/** By its title, a student's page is told from a report that lies in the same folder. */
const FEEDBACK_TITLE = /<title>.*: (so far )?[\d.?]+ of \d+00<\/title>/;
const HEAD_BYTES = 4096;

export const isFeedbackZip = (path: string): boolean => /\.zip$/i.test(path);

export function writeOutput(path: string, text: string, encoding?: BufferEncoding): void {
  replaceFile(path, text, encoding);
  recordOurs(path);
}

const hasFeedback = ({ isAbsent, total, comment }: Row): boolean =>
  !isAbsent || total !== undefined || comment !== undefined;

/** Each row's page. Names that differ only in case or in signs must not share one. */
export function pagePaths({ rows }: Gradebook, folder: string): Map<Row, string> {
  const taken = new Map<string, number>();
  return new Map(
    rows.filter(hasFeedback).map((row) => {
      const stem = [...row.student.replace(/[^\p{L}\p{M}\p{N} ()'-]+|^-/gu, "_")].slice(0, NAME_LENGTH).join("");
      const number = (taken.get(stem.toLowerCase()) ?? 0) + 1;
      taken.set(stem.toLowerCase(), number);
      return [row, join(folder, legalFileName(`${stem}${number > 1 ? `.${number}` : ""}.html`))];
    }),
  );
}

/** A page of an earlier run, whose student is now called otherwise or is gone, would be handed out with the rest. */
function removeOutdated(folder: string, current: Iterable<string>): void {
  const kept = new Set([...current].map((path) => resolve(path)));
  for (const path of entriesOf(folder).map((name) => join(folder, name))) {
    const isOutdated =
      path.endsWith(".html") &&
      !kept.has(resolve(path)) &&
      isFile(path) &&
      FEEDBACK_TITLE.test(`${readStart(path, HEAD_BYTES)}`);
    if (isOutdated && wasWritten(path)) rmSync(path);
    else if (isOutdated) warn(`${path} is an outdated page, and was kept because it may have been edited`);
  }
}

export function writeFeedbackFolder(book: Gradebook, folder: string, showsTests: boolean): void {
  const paths = pagePaths(book, folder);
  removeOutdated(folder, paths.values());
  for (const [row, path] of paths) writeOutput(path, feedbackPage(book, row, showsTests));
}

export async function writeFeedbackZip(book: Gradebook, path: string, showsTests: boolean): Promise<void> {
  const { ZipFile } = await import("yazl");
  const zip = new ZipFile();
  for (const row of book.rows.filter(hasFeedback)) {
    if (row.moodleFolders.length === 0) warn(`${row.student} has no id in Moodle, so ${path} has no page for them`);
    const page = Buffer.from(feedbackPage(book, row, showsTests));
    for (const folder of row.moodleFolders) zip.addBuffer(page, `${folder}/feedback.html`);
  }
  zip.end();
  writeOutput(path, (await buffer(zip.outputStream)).toString("latin1"), "latin1");
}
