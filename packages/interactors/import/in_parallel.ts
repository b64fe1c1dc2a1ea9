import { availableParallelism } from "node:os";
import { type ProcessLimits, type RunContext, withRunContext } from "../judge/mod.ts";

/**
 * Maps items on several cores, each of which has a run context of its own. After a failure no further item is started.
 * The error of the earliest item that failed is thrown, so the message does not depend on scheduling.
 */
export async function mapInContexts<Item, Value>(
  items: readonly Item[],
  { limits, jobs = availableParallelism() }: { limits: ProcessLimits; jobs?: number },
  action: (item: Item, context: RunContext) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  const errors = new Map<number, unknown>();
  let next = 0;

  async function work(context: RunContext): Promise<void> {
    while (next < items.length && errors.size === 0) {
      const index = next++;
      try {
        values[index] = await action(items[index], context);
      } catch (error) {
        errors.set(index, error);
      }
    }
  }

  await Promise.all(Array.from({ length: Math.min(jobs, items.length) }, () => withRunContext(limits, work)));
  if (errors.size > 0) throw errors.get(Math.min(...errors.keys()));
  return values;
}
