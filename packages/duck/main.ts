import { runOnStdio } from "@pursuit/core";
import { solve } from "./solve.ts";

runOnStdio(solve());
