// Bundles a script that uses some members of a problem. The others are left out, as cases and solutions may be secret.
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { type AnyNode, type Program, type Property, parse } from "acorn";
import { InputError } from "../files/mod.ts";
import { bundleScript, OLDEST_NODE } from "../toolchain/mod.ts";

/** These members are no secret, and another file may read them from the problem. */
const ALWAYS_KEPT = ["name", "kind", "limits", "scoring"];

const parseModule = (code: string): Program => parse(code, { ecmaVersion: "latest", sourceType: "module" });

function* nodesIn(node: object): Generator<AnyNode> {
  if ("type" in node) yield node as AnyNode;
  for (const part of Object.values(node)) if (typeof part === "object" && part !== null) yield* nodesIn(part);
}

function nameOf(node: AnyNode): string | undefined {
  if (node.type === "ThisExpression") return "this";
  if (node.type === "Identifier") return node.name;
  return node.type === "Literal" ? `${node.value}` : undefined;
}

/** The members that the code reads from the objects named in `owners`, with a dot or by destructuring. */
function membersRead(nodes: Iterable<AnyNode>, owners: readonly string[]): (string | undefined)[] {
  const isOwner = (node?: AnyNode | null): boolean => Boolean(node && owners.includes(nameOf(node) ?? ""));
  return [...nodes].flatMap((node) => {
    if (node.type === "MemberExpression" && isOwner(node.object)) return [nameOf(node.property)];
    if (node.type !== "VariableDeclarator" || node.id.type !== "ObjectPattern" || !isOwner(node.init)) return [];
    return node.id.properties.map((one) => (one.type === "Property" ? nameOf(one.key) : undefined));
  });
}

/**
 * Returns the compiled problem.ts without the members that are not `wanted`. A member stays if a kept one, or the
 * rest of the file, reads it. The names of those that are left out are added to `cut`.
 */
function keepOnly(wanted: readonly (string | undefined)[], code: string, cut: Set<string | undefined>): string {
  const nodes = [...nodesIn(parseModule(code))];
  const statements = (nodes[0] as Program).body.map((one) => ("declaration" in one && one.declaration) || one);
  const variables = statements.flatMap((one) => (one.type === "VariableDeclaration" ? one.declarations : []));
  const owners = ["this"];

  /** Follows variables and spreads to the object literals that the problem is made of. */
  function membersOf(node?: AnyNode | null): Property[] {
    if (node?.type === "ObjectExpression")
      return node.properties.flatMap((one) => (one.type === "Property" ? [one] : membersOf(one.argument)));
    if (node?.type !== "Identifier" || owners.includes(node.name)) return [];
    owners.push(node.name);
    return membersOf(variables.find(({ id }) => nameOf(id) === node.name)?.init);
  }

  const renamed = nodes
    .filter((node) => node.type === "ExportSpecifier")
    .find((one) => nameOf(one.exported) === "problem");
  const members = membersOf(renamed?.local ?? variables.find(({ id }) => nameOf(id) === "problem")?.id);
  const isInside = (node: AnyNode): boolean => members.some(({ start, end }) => start <= node.start && node.end <= end);
  const elsewhere = nodes.filter((node) => !isInside(node));
  const kept = new Set([...wanted, ...ALWAYS_KEPT, ...membersRead(elsewhere, owners)]);
  for (const name of kept) {
    const named = members.filter(({ key }) => nameOf(key) === name);
    for (const read of membersRead(nodesIn(named), owners)) kept.add(read);
  }
  const unused = members.filter(({ key, computed }) => !computed && !kept.has(nameOf(key)));
  for (const { key } of unused) cut.add(nameOf(key));
  // As esbuild prints it, a member's comma follows it at once.
  return unused
    .sort((first, second) => second.start - first.start)
    .reduce((rest, { start, end }) => rest.slice(0, start) + rest.slice(rest[end] === "," ? end + 1 : end), code);
}

/**
 * Bundles `code`, which may use `problem`, for the oldest Node. If it only names members, as in `problem.referee`,
 * the others are left out, and with them the files that only they import. Throws if the member `secret` must stay.
 */
export async function bundleParts(
  { folder }: { readonly folder: string },
  code: string,
  secret?: string,
): Promise<string> {
  const source = realpathSync(join(folder, "problem.ts"));
  const nodes = [...nodesIn(parseModule(code))];
  const wanted = membersRead(nodes, ["problem"]);
  const usesWholeProblem =
    nodes.filter((node) => node.type === "Identifier" && node.name === "problem").length > wanted.length;
  const cut = new Set<string | undefined>();
  const { text } = await bundleScript(source, OLDEST_NODE, {
    stdin: { contents: `import { problem } from ${JSON.stringify(source)};\n${code}`, resolveDir: dirname(source) },
    edits: usesWholeProblem ? {} : { [source]: (text) => keepOnly(wanted, text, cut) },
    // An installation must build the same bytes as a checkout.
    tsconfigRaw: {},
  });
  if (secret === undefined || cut.has(secret)) return text;
  throw new InputError(
    `the referee would give ${secret} away: in problem.ts, make "problem" an object literal whose rules do not use it`,
  );
}
