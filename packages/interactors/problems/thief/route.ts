import type { District } from "./escape.ts";

const LEGS_SHOWN = 8;

/** Describes a route as legs, each a straight run or a pacing between two districts. */
export function describeRoute(route: readonly District[]): string {
  const place = (hour: number): string => `(${route[hour].join(", ")})`;
  const stepAt = (hour: number): number => route[hour][0] - route[hour - 1][0];
  const legs: string[] = [];
  for (let from = 0; from < route.length; ) {
    const lastWhile = (holds: (hour: number) => boolean): number => {
      let hour = from + 1;
      while (hour < route.length && holds(hour)) hour++;
      return hour - 1;
    };
    const run = lastWhile((hour) => route[hour][1] === route[from][1] && stepAt(hour) === stepAt(from + 1));
    const pace = lastWhile((hour) => hour < from + 2 || place(hour) === place(hour - 2));
    const to = Math.max(run, pace);
    if (to === from) legs.push(`hour ${from + 1} at ${place(from)}`);
    else if (to === run) legs.push(`hours ${from + 1}-${to + 1} from ${place(from)} to ${place(to)}`);
    else legs.push(`hours ${from + 1}-${to + 1} between ${place(from)} and ${place(from + 1)}`);
    from = to + 1;
  }
  if (legs.length > LEGS_SHOWN + 1) {
    legs.splice(LEGS_SHOWN / 2, legs.length - LEGS_SHOWN, `${legs.length - LEGS_SHOWN} more legs`);
  }
  return legs.join("; ");
}
