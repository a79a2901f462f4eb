#!/usr/bin/env node
// Serves the page, on loopback only.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const USAGE = "usage: mazescope-web [--port N]";
const USUAL_PORT = 3478;

function refuse(message: string): never {
  console.error(`mazescope-web: ${message}\n${USAGE}`);
  process.exit(2);
}

function chosenPort(): number | undefined {
  try {
    const { values } = parseArgs({
      options: { port: { type: "string" }, help: { type: "boolean", short: "h" } },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    if (values.port === undefined) return undefined;
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65535)
      refuse("a port is a number from 0 to 65535");
    return Number(values.port);
  } catch (error) {
    refuse((error as Error).message);
  }
}

const port = chosenPort();
const page = readFileSync(join(dirname(fileURLToPath(import.meta.url)), "index.html"));
const server = createServer((request, response) => {
  if (/^\/(index\.html)?(\?|$)/.test(request.url ?? "")) {
    response
      .writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" })
      .end(page);
  } else {
    response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
  }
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
