// The hedgehog in the fog (Baekjoon 21583): find an unseen horse on a grid, hearing only its steps.
// It learns a model of the horse, and plans against that. Start reading at `choose`, near the end.
import { runOnStdio } from "@pursuit/core";
import { solve } from "./solve.ts";

runOnStdio(solve());
