// The installed `pursuit` command: picks a script and hands it the remaining arguments.
import { readFileSync } from "node:fs";
import { InputError, unknownName } from "../packages/interactors/input.ts";
import { main } from "./_cli.ts";

const COMMANDS: Readonly<Record<string, string>> = {
  bundle: "write judge-ready files: ours, or one of your own TypeScript",
  judge: "run a program over a problem's cases and say what went wrong",
  batch: "play solutions on the same seeded cases and say which is better",
  merge: "join the results of a batch's shards",
  replay: "write one offline page that replays a game",
  play: "play an interactive problem yourself",
  cases: "write a problem's standard cases as files",
};

const HELP = `Usage: pursuit <command> [options]

Commands:
${Object.entries(COMMANDS)
  .map(([name, summary]) => `  ${name.padEnd(8)}${summary}`)
  .join("\n")}

Options:
  -V, --version  print the version
  -h, --help     print this; after a command, print its options

Examples:
  pursuit bundle
  pursuit judge duck my_duck.cpp
  pursuit batch hedgehog ours nearest --games 1000
  pursuit replay hedgehog --out game.html`;

const [first = "--help", ...rest] = process.argv.slice(2);
const [name, ...words] = first === "help" ? [...rest.slice(0, 1), "--help"] : [first, ...rest];

if (Object.hasOwn(COMMANDS, name)) {
  process.argv.splice(2, Number.POSITIVE_INFINITY, ...words);
  await import(`./${name}.ts`);
} else {
  await main(async () => {
    const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
    if (name === "--help" || name === "-h") console.log(HELP);
    else if (name === "--version" || name === "-V") console.log(version);
    else if (name.startsWith("-")) throw unknownName("option", name, ["--help", "--version"]);
    else if (["new", "test", "bench"].includes(name))
      throw new InputError(`${name} works in a checkout, as: pnpm ${name}`);
    else throw unknownName("command", name, Object.keys(COMMANDS));
    return 0;
  });
}
