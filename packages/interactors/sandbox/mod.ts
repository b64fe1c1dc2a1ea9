export { CLOCK_RUNNER } from "./clock.ts";
export { describeInheritedLimits, expectEnoughOpenFiles } from "./inherited_limits.ts";
export { type Command, leanEnvironment } from "./launch.ts";
export { posixRunner } from "./posix.ts";
export { type Caps, type Ending, type Endings, interrupt, type RefereeRun, type Run, type Runner } from "./runner.ts";
export { supervise } from "./supervised.ts";
export { describeUnchecked, type LimitName, uncheckedIn, unmeasuredLimits } from "./unchecked.ts";
export { openWindowsRunner } from "./windows.ts";
export { asciiPath, isAscii, withAsciiPaths } from "./windows_paths.ts";
