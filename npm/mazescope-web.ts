#!/usr/bin/env node
// Serves the page on loopback, and to that page alone a maze and a log.
import { readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const USAGE = "usage: mazescope-web [MAZE] [--watch LOG] [--port N]";
const USUAL_PORT = 3478;

function refuse(message: string): never {
  console.error(`mazescope-web: ${message}\n${USAGE}`);
  process.exit(2);
}

function readArguments(): { port?: number; maze?: string; log?: string } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { port: { type: "string" }, watch: { type: "string" }, help: { type: "boolean", short: "h" } },
    });
    const [maze, ...more] = positionals;
    const { port, watch: log, help } = values;
    if (help) {
      console.log(USAGE);
      process.exit(0);
    }
    if (more.length > 0) refuse("it opens one maze. Name a log with --watch");
    if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535))
      refuse("a port is a number from 0 to 65535");
    for (const path of [maze, log]) {
      // The log may be written later.
      const found = path !== undefined && statSync(path, { throwIfNoEntry: path === maze || path === "" });
      if (found && !found.isFile()) refuse(`${path} is not a file`);
    }
    return { port: port === undefined ? undefined : Number(port), maze, log };
  } catch (error) {
    refuse((error as Error).message);
  }
}

const { port, maze, log } = readArguments();
const hasFiles = maze !== undefined || log !== undefined;
const plainPage = readFileSync(join(dirname(fileURLToPath(import.meta.url)), "index.html"), "utf8");
/** Only this copy of the page may connect, and only to this server. */
const page = hasFiles
  ? plainPage.replace(
      /<meta http-equiv="Content-Security-Policy" content="/,
      `<meta name="mazescope-files">$&connect-src 'self'; `,
    )
  : plainPage;

/** It goes by the path each time, so a file may be replaced, emptied first, or not there yet. */
function describe(path: string | undefined): object | undefined {
  if (path === undefined) return undefined;
  const found = statSync(path, { throwIfNoEntry: false });
  const stamp = found?.isFile() ? [found.ino, found.size, found.mtimeMs, found.ctimeMs].join() : undefined;
  return { name: basename(path), stamp, size: found?.size };
}

type Answer = [status: number, body: string | Buffer, type?: string];

async function answer({ url = "", method, headers }: IncomingMessage): Promise<Answer> {
  // Another site's name can be made to point here, and its pages would then be of the same origin.
  if (hasFiles && !/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(headers.host ?? ""))
    return [403, "Use localhost.\n"];
  if (method !== "GET" && method !== "HEAD") return [405, "Nothing can be sent here.\n"];
  if (/^\/(index\.html)?(\?|$)/.test(url)) return [200, page, "text/html; charset=utf-8"];
  const path = url === "/files/maze" ? maze : url === "/files/log" ? log : undefined;
  if (path === undefined && !(hasFiles && url === "/files/stamps")) return [404, "Not found\n"];
  const own = `http://${headers.host}`;
  if (headers["sec-fetch-site"] !== "same-origin" || (headers.origin ?? own) !== own)
    return [403, "Only mazescope's page may read this.\n"];
  if (path !== undefined) return [200, await readFile(path)];
  return [200, JSON.stringify({ maze: describe(maze), log: describe(log) })];
}

const server = createServer(async (request, response) => {
  const [status, body, type = "text/plain"] = await answer(request).catch(
    (error: Error) => [500, error.message] as const,
  );
  response
    .writeHead(status, {
      "Content-Type": type,
      "Cache-Control": body === page ? "no-cache" : "no-store",
      "X-Content-Type-Options": "nosniff",
    })
    .end(body);
});

// Autosaves belong to an origin, so the usual port comes first and then the ones after it.
let attempt = port ?? USUAL_PORT;
server.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EADDRINUSE") refuse(error.message);
  if (port !== undefined) refuse(`port ${port} is in use`);
  server.listen(++attempt, "127.0.0.1");
});
server.on("listening", () =>
  console.log(`mazescope is at http://localhost:${(server.address() as AddressInfo).port}/`),
);
server.listen(attempt, "127.0.0.1");
