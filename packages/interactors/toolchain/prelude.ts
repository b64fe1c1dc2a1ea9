// The start of a C++ source, up to its `#include <bits/stdc++.h>`, where that can be precompiled.
// The compiler reads the precompiled prelude and then the whole source, so each line of it must be harmless to repeat.

export interface Prelude {
  /** The header to precompile. Sources that differ only in comments, spacing and `earlier` get the same one. */
  readonly text: string;
  /** The line of the `#include` in the source, and in `text`. */
  readonly line: number;
  readonly ownLine: number;
  /** Standard headers that the source includes just before. They are harmless if bits/stdc++.h includes them too. */
  readonly earlier: readonly string[];
}

const INCLUDE = "#include <bits/stdc++.h>";
const ALL_HEADERS = /^#include ?(<bits\/stdc\+\+\.h>|"bits\/stdc\+\+\.h")$/;
const STANDARD_HEADER = /^#include ?<(\w+|(?:stdio|stdlib|string|math|assert|ctype|limits|stdint|time)\.h)>$/;

/** Macros that the headers read and never change, and conditions on macros that they never define. */
const MACRO = /^#define (_GLIBCXX_DEBUG(_PEDANTIC)?|_USE_MATH_DEFINES|_CRT_SECURE_NO_WARNINGS)( 1)?$/;
const CONDITION = /^#(ifn?def (ONLINE_JUDGE|LOCAL|_?DEBUG)|else|endif)$/;

/** "Ofast" is left out: gcc keeps `__FAST_MATH__` defined after a precompiled header, but not after the same text. */
const PRAGMA = /^#pragma GCC (optimize ?\((?:"|O[23]|unroll-loops|,| )+\)|target ?\([\w", .]+\))$/;

/** The prelude of `code`, which has no comments, if it is safe to precompile under the user's `flags`. */
export function preludeOf(code: string, flags: readonly string[]): Prelude | undefined {
  const lines = code.split(/\r\n|\r|\n/).map((line) =>
    line
      .replace(/[ \t]+/g, " ")
      .replace(/^ ?# ?/, "#")
      .replace(/ $/, ""),
  );
  const index = lines.findIndex((line) => ALL_HEADERS.test(line));
  if (index < 0) return undefined;
  const before = lines.slice(0, index).filter(Boolean);
  const settings = before.slice(0, before.findLastIndex((line) => !STANDARD_HEADER.test(line)) + 1);
  const earlier = before.slice(settings.length).map((line) => line.replace(STANDARD_HEADER, "$1"));
  const count = (pattern: RegExp): number => settings.filter((line) => pattern.test(line)).length;
  const areAllKnown = count(MACRO) + count(CONDITION) + count(PRAGMA) === settings.length;
  const areConditionsClosed = count(/^#if/) === count(/^#endif/);
  if (!areAllKnown || !areConditionsClosed) return undefined;
  const hasPragmas = count(PRAGMA) > 0;
  // Under flags such as -O0 or -march, a pragma changes macros that undoing it may not restore.
  if (hasPragmas && flags.some((flag) => /^-(O(?![123]$)|m|f)/.test(flag))) return undefined;
  // The pragmas are undone, and the source then repeats them. Otherwise it would see macros such as `__AVX2__`.
  const opening = hasPragmas ? ["#pragma GCC push_options", ...settings] : settings;
  const text = [...opening, INCLUDE, hasPragmas ? "#pragma GCC pop_options\n" : ""].join("\n");
  return { text, line: index + 1, ownLine: opening.length + 1, earlier };
}
