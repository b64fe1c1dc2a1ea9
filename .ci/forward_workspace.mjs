// Replaces the links to a checkout's own packages, which pnpm has made, by packages that re-export them.
// Wine 8 shows a link as a plain folder, so Node would load each module twice, under two paths. Windows needs none of this.
//
//   node forward_workspace.mjs CHECKOUT
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

const checkout = resolve(process.argv[2]);
const packages = join(checkout, "packages");

for (const folder of readdirSync(packages).map((name) => join(packages, name))) {
  const { name, type, exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const forwarder = join(checkout, "node_modules", name);
  rmSync(join(folder, "node_modules/@pursuit"), { recursive: true, force: true });
  rmSync(forwarder);
  for (const module of typeof exports === "string" ? [exports] : Object.values(exports)) {
    const file = join(forwarder, module);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `export * from "${relative(dirname(file), join(folder, module))}";\n`);
  }
  writeFileSync(join(forwarder, "package.json"), JSON.stringify({ name, type, exports }));
}
