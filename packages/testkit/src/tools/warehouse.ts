/** Something for each kind of tool to work on: files to read, search and list, a web page and an MCP server. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Sandbox } from "../sandbox.ts";

const numbers = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);

const reorderFunction = (shelf: number): string => `export function reorderShelf${shelf}(stock, supplier) {
  const missing${shelf} = ${shelf * 7} - stock.count("shelf-${shelf}");
  return supplier.order("article-${shelf * 13}", Math.max(missing${shelf}, 0));
}
`;

const DEPOT_FOLDER = "warehouse/regions/northern-europe/depots";

export const WAREHOUSE = {
  /** A source file of 300 lines, relative to the project. */
  file: "warehouse/reorder.js",
  source: numbers(60).map(reorderFunction).join("\n"),
  /** A change of one line in the middle of it. */
  edit: { old: '"article-390"', new: '"article-390-b"' },
  depotFolder: DEPOT_FOLDER,
  depots: numbers(60).map((depot) => `depot-${depot}.txt`),
  /** It stands on four lines of each of the first twelve depots. */
  searchTerm: "pallet",
  hits: numbers(12).flatMap((depot) => numbers(4).map((row) => `pallet ${depot}-${row} is in aisle ${depot * row}`)),
  /** What the web page and the MCP server answer. */
  log: `${"waiting for the depot to answer\n".repeat(200)}error: the depot is closed\n`,
};

export function stockWarehouse(box: Sandbox): void {
  box.write(join(box.project, WAREHOUSE.file), WAREHOUSE.source);
  for (const [at, name] of WAREHOUSE.depots.entries()) {
    const hits = WAREHOUSE.hits.slice(at * 4, at * 4 + 4);
    box.write(join(box.project, DEPOT_FOLDER, name), `${["stock", ...hits].join("\n")}\n`);
  }
}

/** The command line of the MCP server, which is to be registered as `shop`. */
export function mcpServerCommand(box: Sandbox): [string, ...string[]] {
  const server = box.path("../mcp-server.mjs");
  box.write(server, `import ${JSON.stringify(fileURLToPath(new URL("mcp-server.mjs", import.meta.url)))};\n`);
  return ["node", server, box.write("../shop.log", WAREHOUSE.log)];
}

/** Serves the log on loopback while `use` runs. */
export async function withWebPage<Value>(use: (url: string) => Promise<Value>): Promise<Value> {
  const server = createServer((_, response) => response.setHeader("content-type", "text/plain").end(WAREHOUSE.log));
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/log`);
  } finally {
    server.close().closeAllConnections();
  }
}
