// The hedgehog in the fog (Baekjoon 21583): find an unseen horse on a grid, hearing only its steps, in few moves.
// The hedgehog tracks the cells where the horse may be, infers from the steps where it is, forecasts the next ones and
// plans against them. A hostile horse meets a small neural network, trained by self-play. Boards of up to 16 cells are
// solved exactly, a horse that never moves gets a spiral, and a last-resort chase ends any game within 6,300 moves.
import { runOnStdio } from "@pursuit/core";
import { solve } from "./solve.ts";

runOnStdio(solve());
