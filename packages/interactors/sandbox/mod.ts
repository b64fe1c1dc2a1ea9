export { type Command, leanEnvironment } from "./launch.ts";
export { PORTABLE } from "./portable.ts";
export { type Caps, type Ending, type Endings, interrupt, type Peer, type Run, type Runner } from "./runner.ts";
export { supervise } from "./supervised.ts";
export { describeUnchecked, type LimitName, uncheckedIn, unmeasuredLimits } from "./unchecked.ts";
