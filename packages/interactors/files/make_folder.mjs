// JavaScript, because the cache's folder is made before any TypeScript can be loaded.

/**
 * Makes a folder and its parents. Node's own `recursive` option never returns for a path under /proc.
 * @param {string} path
 */
export function makeFolder(path) {
  const { existsSync, mkdirSync } = process.getBuiltinModule("fs");
  if (existsSync(path)) return;
  const parent = process.getBuiltinModule("path").dirname(path);
  if (parent !== path) makeFolder(parent);
  try {
    mkdirSync(path);
  } catch (error) {
    // A parallel run may have made it meanwhile.
    if (!existsSync(path)) throw error;
  }
}
