// Builds HTML safely: every value is escaped as text, unless it is markup that this file made.
import { readFileSync } from "node:fs";
import { escapeMarkup, printable } from "../files/mod.ts";

/** This is a class because data from a file can copy any shape but cannot be an instance. */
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

/** Embeds data for the page's script. The data cannot close its own element. */
export function dataBlock(data: unknown): Markup {
  return new Markup(`<script type="application/json">${JSON.stringify(data).replace(/</g, "\\u003c")}</script>`);
}

/** `sheets` names style sheets beside this file. The `script` is never users' text, and a page without one is forbidden to run any. */
export function wholePage(title: string, body: Markup, sheets: readonly string[], script?: string): string {
  const style = ["style.css", ...sheets].map((name) => readFileSync(new URL(name, import.meta.url), "utf8")).join("");
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'${script ? html`; script-src 'unsafe-inline'` : ""}">
<title>${title}</title>
<style>${new Markup(style)}</style>
${body}
${new Markup(script ? `<script>${script}</script>` : "")}
</html>
`.markup;
}
