// An installation has no workspace links, so "@pursuit/name" is found by its place.
export function resolve(specifier, context, next) {
  const name = /^@pursuit\/([\w-]+)$/.exec(specifier)?.[1];
  return next(name ? new URL(`../${name}/mod.ts`, import.meta.url).href : specifier, context);
}
