// What a process is started with: its command line, its environment and its rights.

export interface Command {
  readonly command: readonly string[];
  /** Added to the environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** All that the process may read beyond the system's files. Without this list it runs with the user's rights. */
  readonly reads?: readonly string[];
  /** The folder that the process starts in, if that is not its own. */
  readonly cwd?: string;
}

export interface Launch extends Command {
  /** The process's own folder, which is its home and its place for temporary files. */
  readonly folder: string;
  /** The other folders that the process may write. */
  readonly writes?: readonly string[];
  /** The process is a compiler, which must also list folders and make links. */
  readonly builds?: boolean;
}

/** Variables that would change a program's output, flushing or start-up time from what a real judge sees. */
const UNSAFE_VARIABLE =
  /^(FORCE_COLOR|CLICOLOR_FORCE|PYTHONUNBUFFERED|NODE_(OPTIONS|EXTRA_CA_CERTS|V8_COVERAGE)|npm_.*)$/;

/** The user's environment without the unsafe variables. */
export function leanEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !UNSAFE_VARIABLE.test(name)));
}

/** A confined process gets a short, fixed environment, and any other gets the user's. */
export function environmentOf({ reads, folder, env }: Launch): NodeJS.ProcessEnv {
  if (!reads) return { ...leanEnvironment(), ...env };
  const locale = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";
  return { LANG: locale, LC_ALL: locale, HOME: folder, TMPDIR: folder, ...env };
}
