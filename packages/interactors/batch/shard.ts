// Which games belong to a shard. Shards count from 1, and games from 0.
import type { Shard } from "./options.ts";

export const UNSHARDED: Shard = { index: 1, count: 1 };

export function firstGameOf({ index }: Shard): number {
  return index - 1;
}

export function isInShard(game: number, shard: Shard): boolean {
  return game % shard.count === firstGameOf(shard);
}

/** How many of a run's `games` the shard plays. */
export function gamesInShard(games: number, shard: Shard): number {
  return Math.ceil((games - firstGameOf(shard)) / shard.count);
}
