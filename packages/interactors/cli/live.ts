// Shows a game as it happens, with the program's stderr among the moves.
import { StringDecoder } from "node:string_decoder";
import { showLine, type Watcher } from "../judge/mod.ts";

/** A program may write a line of any length, so only this many characters are held while its end is awaited. */
const UNFINISHED_KEPT = 1000;

/** Call `endGame` after each game, to show a last line of stderr that has no newline. */
export function watchLive(show: (line: string) => void): Watcher & { endGame(): void } {
  const decoder = new StringDecoder();
  let unfinished = "";

  function showStderr(text: string): void {
    const lines = (unfinished + text).split(/\r?\n/);
    unfinished = (lines.pop() as string).slice(0, UNFINISHED_KEPT);
    for (const line of lines) show(showLine(`!${line}`));
  }

  return {
    line: (text) => show(showLine(text)),
    stderr: (bytes) => showStderr(decoder.write(Buffer.from(bytes))),
    endGame: () => showStderr(unfinished && "\n"),
  };
}
