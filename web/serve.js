// Serves a built site on this machine, as the plainest of hosts would. Usage: node web/serve.js FOLDER

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".mp3": "audio/mpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".webmanifest": "application/manifest+json",
};

/**
 * The site is under a path, to show that it needn't be at a host's root.
 * @param {{ folder: string }} site
 * @param {number} port
 * @returns {Promise<{ server: import("node:http").Server, address: string }>}
 */
export function serve(site, port) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = pathname.replace(/^\/long-odds\//, "/").replace(/\/$/, "/index.html");
    const bytes = await readFile(join(site.folder, file)).catch(() => undefined);
    const found = file !== pathname && bytes;
    response.writeHead(found ? 200 : 404, {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
    });
    response.end(found || "");
  });
  return new Promise((resolve) => {
    server.listen(port, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ server, address: `http://localhost:${port}/long-odds/` });
    });
  });
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const { address } = await serve({ folder: process.argv[2] }, 8000);
  console.log(`Play at ${address}`);
}
