// Java and C#: compiled, then run by a virtual machine.

import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, realpathSync, renameSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { readSourceBytes } from "../files/mod.ts";
import { writeInto } from "./cache.ts";
import { compile, type Drafting, type Job, type Language, type Made, shown, tool } from "./language.ts";
import { CompileError, runTool, which, withFlags } from "./tools.ts";

/** A short-lived Java tool starts faster without the optimising compiler. */
const QUICK = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.language=en"];

/** javac wants a file to be named after its public class, and no byte order mark, so it gets copies. */
async function compileJava({ files, tools: [javac] }: Job, place: Drafting): Promise<void> {
  const sources = files.map(readSourceBytes);
  const copies = files.map((path, index) => {
    const own = basename(path, extname(path));
    const copy = `${index}/${/^\w+$/.test(own) && sources[index].includes(` ${own}`) ? own : "Main"}.java`;
    writeInto(place.draft, copy, Buffer.from(sources[index], "latin1"));
    return copy;
  });
  const encoding = sources.every((source) => isUtf8(Buffer.from(source, "latin1"))) ? "UTF-8" : "ISO-8859-1";
  const command = withFlags(javac, [...QUICK, "-encoding", encoding, "-cp", "classes", "-d", "classes"]);
  writeInto(place.draft, "classes/.keep", "");
  for (let renamed = false; ; renamed = true) {
    try {
      await runTool([...command, ...copies], { ...place, cwd: place.draft });
      return;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      const misnamed = [...error.message.matchAll(/^(\d+)[\\/].* should be declared in a file named (\S+)/gm)];
      if (renamed || misnamed.length === 0) {
        throw new CompileError(error.message.replace(/^(\d+)[\\/][^:]+/gm, (_, index) => shown(files[index])));
      }
      for (const [, index, name] of misnamed) {
        renameSync(join(place.draft, copies[Number(index)]), join(place.draft, index, name));
        copies[Number(index)] = `${index}/${name}`;
      }
    }
  }
}

/** The compiled class to start. Of several with a `main`: Main, a public one, an outer one, the file's namesake. */
async function mainClass({ files, tools: [javac] }: Job, place: Drafting): Promise<string> {
  const cwd = join(place.draft, "classes");
  const suspects = readdirSync(cwd, { recursive: true, encoding: "utf8" }).filter(
    (file) => file.endsWith(".class") && readFileSync(join(cwd, file)).includes("\x01\0\x04main"),
  );
  if (suspects.length === 1) return suspects[0].slice(0, -".class".length).replace(/[\\/]/g, ".");
  const javap = which(join(dirname(realpathSync(javac.program[0])), "javap")) ?? "javap";
  const listing = suspects.length > 0 ? await runTool([javap, ...QUICK, ...suspects.sort()], { ...place, cwd }) : "";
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

async function buildJava(job: Job): Promise<Made> {
  const home = await compile(job, {}, async (place) => {
    await compileJava(job, place);
    writeInto(place.draft, "entry", job.entry?.replace(/\.java$/, "") ?? (await mainClass(job, place)));
  });
  const heap = job.memoryMb && Math.max(8, Math.ceil(job.memoryMb));
  const flags = [
    ...["-XX:+UseSerialGC", "-XX:-UsePerfData", `-Xss${Math.min(1024, Math.max(64, heap ?? 0))}m`],
    // The ratio lets one array fill five sixths of the heap, not two thirds.
    ...(heap ? [`-Xmx${heap}m`, "-XX:NewRatio=5"] : []),
    ...["-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true", ...(job.debug ? ["-ea", "-DLOCAL=true"] : [])],
  ];
  const entry = readFileSync(join(home, "entry"), "utf8");
  return { home, command: [...withFlags(job.tools[1], flags), "-cp", join(home, "classes"), entry] };
}

async function buildCSharp(job: Job): Promise<Made> {
  const [mcs, mono] = job.tools;
  const checks = job.debug ? ["-debug", "-define:LOCAL"] : ["-optimize+"];
  const flags = [...checks, "-define:ONLINE_JUDGE", "-r:System.Numerics", ...(job.entry ? [`-main:${job.entry}`] : [])];
  const home = await compile(job, {}, (place) =>
    runTool([...withFlags(mcs, flags), `-out:${join(place.draft, "main.exe")}`, ...job.files.map(shown)], place),
  );
  // Mono would leave a report of a crash in the user's folder.
  const env = { MONO_CRASH_NOFILE: "1" };
  return { home, env, command: [...withFlags(mono, job.debug ? ["--debug"] : []), join(home, "main.exe")] };
}

export const JAVA: Language = {
  name: "Java",
  extensions: [".java"],
  tools: [tool("javac"), tool("java")],
  empty: "class Main { public static void main(String[] words) {} }",
  build: buildJava,
};

export const CSHARP: Language = {
  name: "C#",
  extensions: [".cs"],
  tools: [tool("mcs"), tool("mono")],
  empty: 'class Empty { static void Main() { System.Console.Write(""); } }',
  build: buildCSharp,
};
