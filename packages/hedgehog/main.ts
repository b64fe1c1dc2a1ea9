// The hedgehog in the fog (Baekjoon 21583): find an unseen horse on a grid, hearing only its steps, in few moves.
// It tracks the cells where the horse may be, forecasts its steps, and plans against them. A hostile horse meets a
// small neural network. Start reading at `choose`, near the end.
import { runOnStdio } from "@pursuit/core";
import { solve } from "./solve.ts";

runOnStdio(solve());
