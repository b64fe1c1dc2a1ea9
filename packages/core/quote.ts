/** Shows a token (one character a byte) in a message: quoted, cut short, with what is invisible or not UTF-8 escaped. */
export function quote(token: string): string {
  const start = token.replace(/^((?:.[\x80-\xbf]{0,3}){0,40}).*/s, "$1");
  const shown = start.replace(/["\\]/g, "\\$&").replace(/[\xc2-\xf4][\x80-\xbf]+|[^ -~]/g, (run) => {
    const bytes = Buffer.from(run, "latin1");
    return /[\p{C}\p{Z}\p{DI}\ufffd]/u.test(`${bytes}`) ? bytes.toString("hex").replace(/../g, "\\x$&") : `${bytes}`;
  });
  return `"${shown}"${start === token ? "" : "..."}`;
}
