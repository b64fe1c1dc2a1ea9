// Shows a game as it happens, with the program's stderr among the moves.
import { StringDecoder } from "node:string_decoder";
import { showLine, type Watcher } from "../judge/mod.ts";

export function watchLive(show: (line: string) => void): Watcher & { endGame(): void } {
  const decoder = new StringDecoder();
  let unfinished = "";

  function showStderr(text: string): void {
    const lines = (unfinished + text).split(/\r?\n/);
    unfinished = (lines.pop() as string).slice(0, 1000);
    for (const line of lines) show(showLine(`!${line}`));
  }

  return {
    line: (text) => show(showLine(text)),
    stderr: (bytes) => showStderr(decoder.write(Buffer.from(bytes))),
    endGame: () => showStderr(unfinished && "\n"),
  };
}
