#!/usr/bin/env tsx
import { createInterface } from "node:readline";
import { chosenOrRandomCase, defineCommand, main, paint, parse, say } from "@pursuit/interactors/cli";
import { count, InputError } from "@pursuit/interactors/files";
import { loadFolder } from "@pursuit/interactors/import";
import { startHumanGame } from "@pursuit/interactors/judge";

const cli = defineCommand("play", "Play an interactive problem yourself.", [
  "hedgehog --board 4x5 --horse hidden-flee",
  "duck --duck adaptive",
]).argument("<problem>", "an interactive problem");

main(async () => {
  const { args, options } = await parse(cli, "Choice", "seed");
  const problem = await loadFolder(args[0]);
  if (problem.kind !== "interactive")
    throw new InputError(`${problem.name} is ${problem.kind}: write the answer and judge it`);
  const game = startHumanGame(problem, chosenOrRandomCase(problem, options));
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const isOver = (): boolean => game.match.won || game.match.violation !== undefined;

  function showReply(): void {
    const { scene } = game.match.sheet;
    for (const reply of game.match.takeReplies().split("\n").filter(Boolean)) say(`judge: ${reply}`);
    if (scene !== undefined && problem.draw && !isOver()) console.log(problem.draw(scene));
  }

  function prompt(): void {
    terminal.setPrompt(`move ${game.match.sheet.moves + 1}> `);
    terminal.prompt();
  }

  say(`${problem.moveHelp ?? "Type your moves."} Type "q" to give up.`);
  showReply();
  prompt();
  for await (const line of terminal) {
    if (!process.stdin.isTTY) say(line);
    if (/^\s*q(uit)?\s*$/i.test(line)) break;
    const mistake = game.offer(line);
    if (mistake === undefined) showReply();
    else say(`Try again, no move was spent: ${mistake}`);
    if (isOver()) break;
    prompt();
  }
  terminal.close();

  const { verdict, message, moves, scene } = game.match.conclude(
    isOver() ? undefined : { verdict: "WA", message: "you gave up" },
  );
  console.log(`\n${paint(verdict)}: ${verdict === "AC" ? "you won" : message} after ${count(moves, "move")}`);
  if (scene !== undefined && problem.locate) say(problem.locate(scene));
  return verdict === "AC" ? 0 : 1;
});
