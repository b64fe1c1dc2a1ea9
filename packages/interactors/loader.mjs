// Importing this lets the current thread import Pursuit's TypeScript, in a checkout or from an installation.
import { register as registerHooks } from "node:module";
import { register } from "tsx/esm/api";

// The tsconfig.json of the user's folder has no say over our sources.
register({ tsconfig: false });
registerHooks("./_resolve.mjs", import.meta.url);
