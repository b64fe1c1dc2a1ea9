// Java, Kotlin and C#: compiled, then run by a virtual machine.
import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { writeInto } from "../cache/mod.ts";
import { makeFolder, readText, shown } from "../files/mod.ts";
import { CompileError } from "./errors.ts";
import type { BuildJob, BuildPlace, Language } from "./language.ts";
import { tool, which, withFlags } from "./tools.ts";

/** A short-lived Java tool starts faster without the optimising compiler. */
const QUICK_START = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.language=en"];

/**
 * javac wants a file to be named after its public class. If our guess at the name is wrong, its error gives the right
 * one.
 */
function compileJava({ files, tools: [javac] }: BuildJob, { draft, runOnCopies }: BuildPlace): Promise<string> {
  const encoding = files.every((path) => isUtf8(readFileSync(path))) ? "UTF-8" : "ISO-8859-1";
  const command = withFlags(javac, [...QUICK_START, "-encoding", encoding, "-cp", "classes", "-d", "classes"]);
  const compile = (names: string[]): Promise<string> =>
    runOnCopies(
      command,
      names.map((name, index) => `${index}/${name}.java`),
    );
  const guesses = files.map((path) => {
    const own = basename(path, extname(path));
    return /^\w+$/.test(own) && readText(path).includes(` ${own}`) ? own : "Main";
  });
  makeFolder(join(draft, "classes"));
  return compile(guesses).catch((error) => {
    const misnamed = [...error.message.matchAll(/^(.+?):\d+: .* should be declared in a file named (\S+)\.java/gm)];
    if (!(error instanceof CompileError) || misnamed.length === 0) throw error;
    return compile(
      files.map((path, index) => misnamed.find(([, file]) => file === shown(path))?.[2] ?? guesses[index]),
    );
  });
}

/** The name "main" in a class file's constant pool: the tag of a string, its length in two bytes, and its letters. */
const MAIN_CONSTANT = "\x01\0\x04main";

/**
 * The compiled class to start. Of several with a `main`, it prefers in this order: an outer class, one named Main,
 * a public one, and one named like the source file.
 */
async function mainClass({ files, tools: [javac] }: BuildJob, place: BuildPlace): Promise<string> {
  const cwd = join(place.draft, "classes");
  const candidates = readdirSync(cwd, { recursive: true, encoding: "utf8" }).filter(
    (file) => file.endsWith(".class") && readFileSync(join(cwd, file)).includes(MAIN_CONSTANT),
  );
  if (candidates.length === 1) return candidates[0].slice(0, -".class".length).replace(/[\\/]/g, ".");
  const javap = which(join(dirname(realpathSync(javac.program[0])), "javap")) ?? "javap";
  const listing = candidates.length > 0 ? await place.run([javap, ...QUICK_START, ...candidates.sort()], { cwd }) : "";
  const classes = listing.matchAll(
    /^(public )?(?:\w+ )*?(?:class|interface) ([^\s<]+)[^}]* void main\((?:java.lang.String|\))/gm,
  );
  const ranked = [...classes].map(([, isPublic, name]) => {
    const merits = [!name.includes("$"), /(^|\.)Main$/.test(name), isPublic, name === basename(files[0], ".java")];
    return `${merits.map((merit) => (merit ? 0 : 1)).join("")} ${name}`;
  });
  if (ranked.length === 0) throw new CompileError(`${shown(files[0])}: no class has a main method`);
  return ranked.sort()[0].split(" ")[1];
}

/** What the virtual machine takes besides its heap, once its optimising compiler has run. */
const JVM_MB = 44;
const MIN_HEAP_MB = 8;
const MIN_YOUNG_MB = 2;
/** The young generation gets one part in this many of the memory that the virtual machine leaves. */
const YOUNG_PARTS = 7;
const MIN_STACK_MB = 64;
/** Java refuses a larger stack. */
const MAX_STACK_MB = 1024;

/**
 * Java collects old garbage only when the heap is full. So the heap starts at a size that fits the limit beside the
 * virtual machine, with room for the young objects that one collection may move into it. It grows towards the limit
 * only for what is alive, and shrinks again at once. One array may take all of it but the young objects' part.
 */
function heapFlags(memoryMb: number): string[] {
  const maxMb = Math.max(MIN_HEAP_MB, Math.ceil(memoryMb));
  const youngMb = Math.max(MIN_YOUNG_MB, Math.round((maxMb - JVM_MB) / YOUNG_PARTS));
  const initialMb = Math.max(MIN_HEAP_MB, maxMb - JVM_MB - youngMb);
  const tight = ["-XX:MinHeapFreeRatio=10", "-XX:MaxHeapFreeRatio=10", "-XX:-ShrinkHeapInSteps"];
  return [`-Xms${initialMb}m`, `-Xmx${maxMb}m`, `-Xmn${youngMb}m`, ...tight];
}

/**
 * Java refuses to start with sizes that contradict each other, or with two collectors. So the user's flags replace
 * ours.
 */
const SIZES_HEAP = /^-(Xm[xsn]|XX:(\w*(HeapSize|NewSize|HeapFreeRatio)|NewRatio|\w*RAM\w*)=)/;
const CHOOSES_COLLECTOR = /^-XX:\+Use\w+GC$/;

function javaCommand({ memoryMb, debug, tools: [, java] }: BuildJob): string[] {
  const isGiven = (pattern: RegExp): boolean => java.flags.some((flag) => pattern.test(flag));
  const collector = isGiven(CHOOSES_COLLECTOR) ? [] : ["-XX:+UseSerialGC"];
  const heap = memoryMb && Math.ceil(memoryMb);
  const sizes = heap && !isGiven(SIZES_HEAP) ? heapFlags(heap) : [];
  const stack = [`-Xss${Math.min(MAX_STACK_MB, Math.max(MIN_STACK_MB, heap ?? 0))}m`, "-XX:MaxJavaStackTraceDepth=16"];
  // Since Java 19, the standard streams have encodings of their own, which on Windows default to the code page.
  const encodings = ["file", "stdin", "stdout", "stderr"].map((name) => `-D${name}.encoding=UTF-8`);
  const properties = [...encodings, "-Djava.io.tmpdir=.", "-DONLINE_JUDGE=true"];
  const checks = debug ? ["-ea", "-DLOCAL=true"] : [];
  return withFlags(java, [...collector, "-XX:-UsePerfData", ...stack, ...sizes, ...properties, ...checks]);
}

export const JAVA: Language = {
  name: "Java",
  extensions: [".java"],
  tools: [tool("javac"), tool("java")],
  empty: "class Main { public static void main(String[] words) {} }",
  main: /\bvoid\s+main\s*\(/,
  async compile(job, place) {
    const warnings = await compileJava(job, place);
    const entry = job.entry?.replace(/\.java$/, "") ?? (await mainClass(job, place));
    writeInto(place.draft, "entry", entry);
    return warnings;
  },
  start: (job, home) => ({
    command: [...javaCommand(job), "-cp", join(home, "classes"), readFileSync(join(home, "entry"), "utf8")],
  }),
};

export const KOTLIN: Language = {
  name: "Kotlin",
  extensions: [".kt"],
  tools: [tool("kotlinc"), tool("java")],
  empty: "fun main(words: Array<String>) {}",
  main: /\bfun\s+main\s*\(/,
  /** A file's name becomes the name of a class, so kotlinc gets copies with plain names. */
  compile({ files, tools: [kotlinc] }, { runOnCopies }) {
    const flags = [...QUICK_START, "-J-Xmx1g", "-J-Djava.io.tmpdir=.", "-include-runtime", "-d", "main.jar"];
    const names = files.map((_, index) => `Main${index || ""}.kt`);
    return runOnCopies(withFlags(kotlinc, flags), names, { reword: (log) => log.replace(/^OpenJDK.*\n?/gm, "") });
  },
  start: (job, home) => ({ command: [...javaCommand(job), "-jar", join(home, "main.jar")] }),
};

/** Without these variables, Mono would open shared memory, and write a report file after a crash. */
const MONO_VARIABLES = { MONO_CRASH_NOFILE: "1", MONO_DISABLE_SHARED_AREA: "1" };

export const CSHARP: Language = {
  name: "C#",
  extensions: [".cs"],
  tools: [tool("mcs"), tool("mono")],
  empty: 'class Empty { static void Main() { System.Console.Write(""); } }',
  main: /\bMain\s*\(/,
  compile({ debug, entry, files, tools: [mcs] }, { draft, run }) {
    const checks = debug ? ["-debug", "-define:LOCAL"] : ["-optimize+"];
    const flags = [...checks, "-define:ONLINE_JUDGE", "-r:System.Numerics", ...(entry ? [`-main:${entry}`] : [])];
    return run([...withFlags(mcs, flags), `-out:${join(draft, "main.exe")}`, ...files.map(shown)], {
      env: MONO_VARIABLES,
    });
  },
  start: ({ debug, tools: [, mono] }, home) => ({
    command: [...withFlags(mono, debug ? ["--debug"] : []), join(home, "main.exe")],
    env: MONO_VARIABLES,
  }),
};
