// The names in the downloads of Moodle, Canvas and Blackboard.
import { decodeText, readStart } from "../../files/mod.ts";
import { firstReading, type Layout, pathOf } from "./layout.ts";
import type { ArchiveFile } from "./list_archive.ts";

/** "NAME_ID_assignsubmission_file" is a folder, or begins a file's name. The default group has no ID. */
const MOODLE = /^(?<student>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<upload>.*))?$/s;
/** Moodle offers to call a second "a.py" "a (1).py". */
const MOODLE_NUMBER = / \((\d+)\)(?=(\.\w+)?$)/;

/** "NAME[_LATE]_USERID_ATTACHMENT_FILE". Online text and links have no attachment. */
const CANVAS_FILE = /(?:(?<attachment>[1-9]\d*)_|(?=(?:text|link)\.html$))(?<upload>.+)$/.source;
const CANVAS = new RegExp(`^(?<student>.*?)_(?<late>LATE_|late_)?(?<id>[1-9]\\d*)_${CANVAS_FILE}`, "s");
const CANVAS_ANONYMOUS = new RegExp(`^(?<late>LATE_)?(?<student>anon_[A-Za-z\\d]+)_${CANVAS_FILE}`, "s");
/** Canvas calls a second "a.py" "a-1.py". */
const CANVAS_NUMBER = /-\d+(?=(\.\w+)?$)/;

/** "TITLE_LOGIN_attempt_DATE_FILE". The attempt's receipt has no FILE. */
const BLACKBOARD = /^(?<prefix>.+?_.+?)_attempt_(?<date>\d{4}(?:-\d\d){5})(?:_(?<upload>.+)|\.txt)$/s;
const RECEIPT_BYTES = 1000;

export const moodle: Layout = {
  name: "moodle",
  description: "Moodle's download",
  kind: "system",
  read: (file) =>
    firstReading(file, (part, level) => {
      const { student, id, upload: flatUpload } = MOODLE.exec(part)?.groups ?? {};
      if (student === undefined) return undefined;
      const [upload = "", ...inner] = [flatUpload, ...file.parts.slice(level + 1)].filter(Boolean);
      const number = Number(MOODLE_NUMBER.exec(upload)?.[1] ?? 0);
      const original = pathOf([upload.replace(MOODLE_NUMBER, ""), ...inner]);
      return { student, id, level, name: pathOf([upload, ...inner]), version: { original, number, mayBeOwn: true } };
    }),
};

export const canvas: Layout = {
  name: "canvas",
  description: "Canvas's download",
  kind: "system",
  read: (file) =>
    firstReading(file, (part, level) => {
      const { student, id, late, attachment, upload } =
        (CANVAS_ANONYMOUS.exec(part) ?? CANVAS.exec(part))?.groups ?? {};
      if (student === undefined || (student === "" && id === undefined)) return undefined;
      const inner = file.parts.slice(level + 1);
      const original = pathOf([upload.replace(CANVAS_NUMBER, ""), ...inner]);
      const version = { original, number: Number(attachment ?? 0) };
      return { student: student || id, id, level, name: pathOf([upload, ...inner]), version, isLate: Boolean(late) };
    }),
};

/** A title and a login may both hold underscores. A receipt opens with "Name: Ann Lee (alee)", which settles it. */
function loginsOf(files: readonly ArchiveFile[]): Map<string, string> {
  const logins = new Map<string, string>();
  for (const { parts, places, flaw, isClosed } of files) {
    const { prefix, upload } = BLACKBOARD.exec(parts.at(-1) as string)?.groups ?? {};
    if (prefix === undefined || upload !== undefined || flaw || isClosed) continue;
    const login = /^.*\((.+)\)\s*$/m.exec(decodeText(readStart(places.at(-1) as string, RECEIPT_BYTES)))?.[1];
    if (login !== undefined && prefix.endsWith(`_${login}`)) logins.set(prefix, login);
  }
  return logins;
}

export function blackboard(files: readonly ArchiveFile[]): Layout {
  const logins = loginsOf(files);
  return {
    name: "blackboard",
    description: "Blackboard's download",
    kind: "system",
    read: (file) =>
      firstReading(file, (part, level) => {
        const { prefix, date, upload = `receipt of ${date}.log` } = BLACKBOARD.exec(part)?.groups ?? {};
        if (prefix === undefined) return undefined;
        const name = pathOf([upload, ...file.parts.slice(level + 1)]);
        const version = { original: name, number: Number(date.replaceAll("-", "")) };
        return {
          student: logins.get(prefix) ?? prefix.slice(prefix.lastIndexOf("_") + 1),
          id: prefix,
          level,
          name,
          version,
        };
      }),
  };
}
