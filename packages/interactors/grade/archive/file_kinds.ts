// What a file that a student handed in may be, by its name.
import { isSource } from "../../toolchain/mod.ts";

/** How likely a file that cannot be run is to hold somebody's solution. */
export type HoldsWork = "likely" | "perhaps" | "unlikely" | "no";

export const NOTEBOOK = /\.ipynb$/i;
export const ONLINE_TEXT = /(^|\/)(onlinetext|text|link)\.html$/i;
export const UNOPENED_ARCHIVE = /\.(rar|7z|tar|gz|tgz|xz|bz2)$/i;
/** Languages that Pursuit does not build. A script in one of them still runs if it starts with "#!". */
const OTHER_LANGUAGE = /\.(sh|bash|rb|php|pl|lua|swift|hs|scala|ml|fs|jl|r|d|dart|nim|zig|vb|bas|f9\d|lisp|rkt|py2)$/i;

const NOT_PROGRAMS: readonly (readonly [names: RegExp, reason: string, holdsWork: HoldsWork])[] = [
  [/\.(h|hh|hpp|hxx|inc)$/i, "it is a header that no program includes", "unlikely"],
  [/\.(o|obj|class|pyc|exe|dll|pdb|jar|ppu|so)$/i, "it is a compiled file", "unlikely"],
  [UNOPENED_ARCHIVE, "it is an archive, and only zips are opened", "likely"],
  [ONLINE_TEXT, "it is online text, in no stated language", "perhaps"],
  [/(^|\/)(makefile|license|readme|cmakelists|requirements)(\.txt)?$/i, "it is no program", "no"],
  [
    /\.(md|pdf|docx?|od[tsp]|rtf|pages|html?|txt|png|jpe?g|gif|heic|bmp|pptx?|xlsx?|tex)$/i,
    "it is a document",
    "unlikely",
  ],
  [
    /\.(csv|jsonl?|xml|ya?ml|toml|cfg|ini|log|bak|iml|sln|\w+proj|filters|user|cbp|layout|depend|interaction|in|ans|out|dat)$/i,
    "it is no program",
    "no",
  ],
];

/** Undefined for a file that may be a program, in a language that Pursuit may lack. */
export function whyNoProgram(name: string): { readonly reason: string; readonly holdsWork: HoldsWork } | undefined {
  const [, reason, holdsWork] = (!isSource(name) && NOT_PROGRAMS.find(([names]) => names.test(name))) || [];
  return reason === undefined || holdsWork === undefined ? undefined : { reason, holdsWork };
}

export function isSurelyProgram(name: string): boolean {
  return isSource(name) || NOTEBOOK.test(name) || OTHER_LANGUAGE.test(name);
}

/** A text that an output-only problem would take as its answer. */
export function mayBeAnswer(name: string): boolean {
  return /\.txt$/i.test(name) && !isSource(name) && whyNoProgram(name)?.holdsWork !== "no";
}
