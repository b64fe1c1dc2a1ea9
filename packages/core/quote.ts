/** Shows a token (one character a byte) in a message: quoted, cut short, with invisible bytes escaped. */
export function quote(token: string): string {
  const shown = token
    .slice(0, 40)
    .replace(/["\\]/g, "\\$&")
    .replace(/[^ -~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`);
  return token.length > 40 ? `"${shown}"...` : `"${shown}"`;
}
