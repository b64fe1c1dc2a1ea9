// What a process is started with: its words, its environment and its rights.

export interface Command {
  readonly command: readonly string[];
  /** Added to the environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** All that it may read beyond the system's files. Without this list it is the user's own, and has their rights. */
  readonly reads?: readonly string[];
  /** Where it starts, if not in a folder of its own. */
  readonly cwd?: string;
}

export interface Launch extends Command {
  /** Its home, and its place for temporary files. */
  readonly folder: string;
  /** What else it may write. */
  readonly writes?: readonly string[];
  /** A compiler must also list folders and make links. */
  readonly builds?: boolean;
}

/** Variables that would change a program's output, flushing or start-up time from what a real judge sees. */
const UNSAFE_VARIABLE =
  /^(FORCE_COLOR|CLICOLOR_FORCE|PYTHONUNBUFFERED|NODE_(OPTIONS|EXTRA_CA_CERTS|V8_COVERAGE)|npm_.*)$/;

export function leanEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !UNSAFE_VARIABLE.test(name)));
}

export function environmentOf({ reads, folder, env }: Launch): NodeJS.ProcessEnv {
  if (!reads) return { ...leanEnvironment(), ...env };
  const locale = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";
  return { LANG: locale, LC_ALL: locale, HOME: folder, TMPDIR: folder, ...env };
}
