#!/usr/bin/env tsx
// A small local server, to which the Competitive Companion browser extension posts problems with their samples.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { commandLine, defineCommand, integer, main, say, warn } from "@pursuit/interactors/cli";
import { count, InputError, isFile, makeFolder, onFile, quoted } from "@pursuit/interactors/files";
import { receiveProblem } from "@pursuit/interactors/import";
import { fs, path } from "zx";

/** The extension tries all of these, and other tools may hold some. */
const PORTS = [1327, 4244, 6174, 10042, 10043, 10045, 27121];
const MAX_MB = 8;
const MAX_BYTES = MAX_MB * 1024 * 1024;
const REQUEST_TIMEOUT_MS = 30_000;

/** An HTTP status, and the reason if the request is refused. */
type Reply = readonly [status: number, refusal?: string];
const TOO_LARGE: Reply = [413, `it is over ${MAX_MB} MB`];

const cli = defineCommand("listen", "Receive problems from the Competitive Companion browser extension.", [
  "",
  "round-999 --template ~/main.cpp",
])
  .argument("[folder]", "where each problem gets a folder of tests", ".")
  .option(
    "--port <N>",
    `the port to listen on (default: a free one of ${PORTS.join(", ")})`,
    integer("--port", 1, 65_535),
  )
  .option("--template <file>", "a source to copy into each new folder");

/** Checks the origin and the host, because any web page can post to a local port, even under its own domain name. */
function refusalOf({ method, headers }: IncomingMessage): Reply | undefined {
  const isExtension = /^(chrome|moz|safari-web)-extension:\/\//.test(headers.origin ?? "chrome-extension://");
  if (!isExtension || !/^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i.test(headers.host ?? ""))
    return [403, "it comes from a web page"];
  if (method !== "POST") return [405, "it is no POST"];
  return Number(headers["content-length"]) > MAX_BYTES ? TOO_LARGE : undefined;
}

async function bodyOf(request: IncomingMessage): Promise<string | undefined> {
  const pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of request.iterator({ destroyOnReturn: false })) {
    length += piece.length;
    if (length > MAX_BYTES) return undefined;
    pieces.push(piece);
  }
  return Buffer.concat(pieces).toString();
}

/** Listens on both loopback addresses, as a browser may try either. Returns whether the port was free. */
async function listenOn(
  port: number,
  serve: (request: IncomingMessage, response: ServerResponse) => void,
): Promise<boolean> {
  const servers: Server[] = [];
  for (const host of ["127.0.0.1", "::1"]) {
    const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, serve).listen(port, host);
    const code = await once(server, "listening").then(
      () => undefined,
      (error) => error.code,
    );
    servers.push(server);
    // Not every machine has IPv6.
    if (code === undefined || (host === "::1" && code !== "EADDRINUSE")) continue;
    for (const one of servers) one.close();
    return false;
  }
  return true;
}

main(async () => {
  const [root] = cli.parse().processedArgs;
  const { port, template: file } = cli.opts<{ port?: number; template?: string }>();
  if (file !== undefined && !isFile(file)) throw new InputError(`the template ${quoted(file)} is no file`);
  const source = path.basename(file ?? "main.cpp");
  const template = file === undefined ? undefined : onFile("read", file, () => fs.readFileSync(file));
  onFile("write", root, () => makeFolder(root));

  async function receive(request: IncomingMessage): Promise<Reply> {
    const refusal = refusalOf(request);
    const body = refusal ? undefined : await bodyOf(request);
    if (body === undefined) return refusal ?? TOO_LARGE;
    const { folder, settings, tests, isOld } = receiveProblem(body, root, template && [source, template]);
    const { name, interactive, inputFile, outputFile } = settings;
    const notes = [
      interactive && "interactive",
      inputFile && `reads ${inputFile}`,
      outputFile && `writes ${outputFile}`,
    ];
    say([`${name}: ${isOld ? "already" : count(tests, "test")} in ${folder}`, ...notes].filter(Boolean).join("; "));
    const own = path.join(folder, source).replace(/^-/, "./-");
    say(`  ${commandLine(interactive ? ["run", own] : ["judge", own, "--watch"])}`);
    return [200];
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [status, reason] = await receive(request).catch((error: Error) => [400, error.message] as const);
    if (reason) warn(`a request is refused: ${reason}`);
    response.writeHead(status, { connection: "close" }).end();
  }

  for (const tried of port ? [port] : PORTS) {
    if (!(await listenOn(tried, serve))) continue;
    say(`Listening on port ${tried}: click the extension's plus on a problem or a contest. Ctrl-C stops.`);
    return new Promise<never>(() => {});
  }
  throw new InputError(
    `${port ? `port ${port} is` : "all of the extension's ports are"} taken; choose another with --port`,
  );
});
