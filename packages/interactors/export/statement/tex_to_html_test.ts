import { test } from "uvu";
import * as assert from "uvu/assert";
import { texToHtml } from "./tex_to_html.ts";

function convert(tex, inputs = {}) {
  const unknown = new Set();
  const html = texToHtml(tex, { picture: (name) => `[picture ${name}]`, input: (name) => inputs[name], unknown });
  return { html, unknown: [...unknown] };
}

test("the usual commands become HTML", () => {
  for (const [tex, html] of [
    ["\\textbf{a \\emph{b}} {\\tt c}", "<strong>a <em>b</em></strong> <code> c</code>"],
    ["``a'' --- 5\\% <b> \\\"o % hidden\nz", "“a” — 5% &#60;b&#62; ö z"],
    ["\\begin{itemize}\\item a\\item b\\end{itemize}", "<ul><li> a<li> b</ul><p>"],
    ["\\begin{tabular}{|l|l|}\\hline a & b \\\\ \\hline\\end{tabular}", "<table><tr><td> a <td> b \n</table>"],
    ["\\begin{verbatim}\n% <a>\n\\end{verbatim}", "<pre>% &#60;a&#62;\n</pre><p>"],
    ["\\includegraphics[width=1cm]{a}\\href{javascript:x}{b}", "[picture a]b"],
  ])
    assert.equal(convert(tex), { html, unknown: [] });
  assert.match(convert("$n^2$ and \\[ x \\]").html, /^<math><msup>.* and <math display="block"/);
});

test("what is not known is shown as it was written, and is reported", () => {
  assert.equal(convert("\\strange{<a>} $\\odd$"), {
    html: "<code>\\strange{&#60;a&#62;}</code> <code>$\\odd$</code>",
    unknown: ["\\strange", "$\\odd$"],
  });
  assert.equal(convert("\\begin{tikzpicture}x % hidden\n\\end{tikzpicture}").html, "<pre><code>x \n</code></pre>");
});

test("unbalanced text and a file that includes itself still come to an end", () => {
  assert.is(convert("a} \\end{b} {c \\").html, "a  c \\");
  assert.equal(convert("\\input{a}", { a: "x\\input{a}" }).unknown, ["\\input"]);
});

test.run();
