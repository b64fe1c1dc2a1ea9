// What every command shares: parsing, the working folder, errors and exit codes.
import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Command, CommanderError } from "commander";
import kleur from "kleur";
import { InputError, isFile, joinCommand, printable, readText } from "../files/mod.ts";
import { placeOf, ROOT, which } from "../toolchain/mod.ts";

/** Where bundles go: the workspace under pnpm, else the current folder. */
export const DIST = resolve("dist");

/** A command exits with 0 for success, with 1 for a rejected solution, and with this for an error. */
const ERROR_EXIT_CODE = 2;

const { env } = process;
const underPnpm = env.npm_package_name === "pursuit" && /^pnpm/.test(env.npm_config_user_agent ?? "") && env.INIT_CWD;
// pnpm runs a script in the workspace, but paths are relative to where the user typed them.
if (underPnpm && basename(process.argv[1]).endsWith(".ts") && resolve(".") === resolve(ROOT)) process.chdir(underPnpm);

if (env.NO_COLOR) kleur.enabled = false;
// A reader such as `head` may close the pipe early, which is no reason to drop the results or change the exit code.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && error.code !== "EIO") process.exit(ERROR_EXIT_CODE);
  });
}

/** The file that an installed `pursuit` command starts. npm links to it, or on Windows writes a batch file that names it. */
function scriptBehind(command: string): string | undefined {
  if (!command.endsWith(".cmd")) return realpathSync(command);
  const named = /"%~?dp0%?\\([^"]*pursuit\.mjs)"/.exec(readText(command))?.[1];
  const script = named && resolve(dirname(command), named);
  return script && isFile(script) ? realpathSync(script) : undefined;
}

/** The words that start Pursuit in the way that the user started it. */
function launcher(): string[] {
  const entry = process.argv[1];
  if (underPnpm && entry.endsWith(".ts")) {
    const pnpm = /[\\/]_npx[\\/]/.test(env.npm_execpath ?? "") ? ["npx", "-y", "pnpm@10"] : ["pnpm"];
    return resolve(".") === resolve(ROOT) ? pnpm : [...pnpm, "--dir", resolve(ROOT)];
  }
  const script = join(ROOT, "scripts", "pursuit.mjs");
  const installed = which("pursuit");
  if (installed === undefined || scriptBehind(installed) !== realpathSync(script)) return ["node", script];
  return installed.includes("node_modules") ? ["npx", "pursuit"] : ["pursuit"];
}

/** A command for the user to paste, begun the way that they started this one. */
export function commandLine(words: readonly string[]): string {
  return printable(joinCommand([...launcher(), ...words]));
}

export function defineCommand(name: string, description: string, examples: readonly string[]): Command {
  const prefix = underPnpm ? "pnpm" : "pursuit";
  return new Command(`${prefix} ${name}`)
    .description(description)
    .addHelpText(
      "after",
      `\nExamples:\n${examples.map((example) => `  ${prefix} ${name} ${example}`.trimEnd()).join("\n")}`,
    )
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .exitOverride();
}

export function showError(error: unknown): void {
  const message = error instanceof Error ? error.message : `${error}`;
  const place = error instanceof InputError ? undefined : placeOf(error);
  const prefix = place ? `error: ${place}` : error instanceof InputError ? "error" : "internal error";
  console.error(printable(`${prefix}: ${message}`));
  if (env.PURSUIT_DEBUG) console.error(error);
}

/** Runs a command's body. It returns the exit code; an error is one message and exit code 2. */
export async function main(body: () => Promise<number>): Promise<void> {
  // This exit code stays if Node runs out of work while the body is still waiting.
  process.exitCode = ERROR_EXIT_CODE;
  try {
    process.exitCode = await body();
  } catch (error) {
    if (!(error instanceof CommanderError)) showError(error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : ERROR_EXIT_CODE;
  }
}
