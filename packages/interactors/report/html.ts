// Markup in which every value is text unless this file made it.
import { escapeMarkup, printable } from "../files/mod.ts";

/** A class, because data from a file can copy any shape but cannot be an instance. */
class Markup {
  constructor(readonly markup: string) {}
}

export type { Markup };

type Value = string | number | Markup | readonly Value[];

function render(value: Value): string {
  if (value instanceof Markup) return value.markup;
  if (Array.isArray(value)) return value.map(render).join("");
  const text = typeof value === "object" ? JSON.stringify(value) : `${value}`;
  return escapeMarkup(printable(text));
}

export function html(parts: TemplateStringsArray, ...values: Value[]): Markup {
  return new Markup(parts.reduce((text, part, index) => text + render(values[index - 1]) + part));
}

/** A page's own style or script. Never pass it users' text. */
export function codeBlock(tag: "style" | "script", code: string): Markup {
  return new Markup(`<${tag}>${code}</${tag}>`);
}

/** Data for the page's script, which nothing inside it can close. */
export function dataBlock(data: unknown): Markup {
  return new Markup(`<script type="application/json">${JSON.stringify(data).replace(/</g, "\\u003c")}</script>`);
}
