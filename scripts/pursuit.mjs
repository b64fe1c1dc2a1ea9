#!/usr/bin/env node
import "../packages/interactors/loader.mjs";

await import("./_launcher.ts");
