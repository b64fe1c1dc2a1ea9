export {
  cached,
  expectRoom,
  fixedFolder,
  hashOf,
  makeScratch,
  oneAtATime,
  removeFolder,
  stage,
  withDraft,
  writeInto,
} from "./folders.ts";
export { cacheRoot, digest, hold, keepBounded, memoizeOnDisk, stampOf } from "./store.mjs";
