// What `pursuit` says when it is given no command that it has.
import { readFileSync } from "node:fs";
import { main } from "@pursuit/interactors/cli";
import { InputError, unknownName } from "@pursuit/interactors/files";
import { COMMANDS } from "./commands.ts";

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
  pursuit judge a.cpp --watch
  pursuit judge duck my_duck.py
  pursuit batch hedgehog ours nearest --games 1000
  pursuit grade homework class.zip --csv marks.csv`;

main(async () => {
  const name = process.argv[2];
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  if (name === "--help" || name === "-h") console.log(HELP);
  else if (name === "--version" || name === "-V") console.log(version);
  else if (name.startsWith("-")) throw unknownName("option", name, ["--help", "--version"]);
  else if (["bench", "train"].includes(name)) throw new InputError(`${name} works in a checkout, as: pnpm ${name}`);
  else throw unknownName("command", name, Object.keys(COMMANDS));
  return 0;
});
