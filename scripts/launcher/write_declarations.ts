#!/usr/bin/env tsx
// `pnpm types`: run it after changing anything that a public module exports.
import { fs } from "zx";
import { generateDeclarations } from "./declarations.ts";

for (const [file, text] of await generateDeclarations()) await fs.writeFile(file, text);
