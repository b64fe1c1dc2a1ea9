import { rollup } from "rollup";
import { bundleWithProblem, type FolderProblem } from "../../judge/mod.ts";

/** A script of `code`, which may use `problem`. The members that it does not name, such as the cases, are left out. */
export async function bundleParts(problem: FolderProblem, code: string): Promise<string> {
  const whole = await bundleWithProblem(problem, code);
  // esbuild cannot drop an object's unused members, and Rollup can.
  const build = await rollup({
    input: "script",
    onwarn() {},
    plugins: [{ name: "script", resolveId: (id) => id, load: () => whole }],
  });
  return (await build.generate({ format: "cjs" })).output[0].code;
}
