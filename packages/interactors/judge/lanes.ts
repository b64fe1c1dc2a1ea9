/** Maps `jobs` items at a time, and starts no more after a failure. */
export async function inLanes<Item, Result>(
  items: readonly Item[],
  jobs: number,
  work: (item: Item, lane: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = [...items.entries()];
  async function lane(_: unknown, number: number): Promise<void> {
    try {
      for (let next = queue.shift(); next; next = queue.shift()) results[next[0]] = await work(next[1], number);
    } finally {
      queue.length = 0;
    }
  }
  for (const done of await Promise.allSettled(Array.from({ length: jobs }, lane)))
    if (done.status === "rejected") throw done.reason;
  return results;
}
