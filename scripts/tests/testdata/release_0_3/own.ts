import { runOnStdio } from "pursuit/core";
runOnStdio((function* () { yield "0 0"; })());
