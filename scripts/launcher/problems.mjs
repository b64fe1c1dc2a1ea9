// What `import ... from "pursuit/problems"` gives.
import { importSource } from "../../packages/interactors/toolchain/modules.mjs";

export const { duck, hedgehog, thief } = await importSource(
  new URL("../../packages/interactors/problems/mod.ts", import.meta.url),
);
