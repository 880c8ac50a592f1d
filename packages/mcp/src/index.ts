/** The MCP server. */
export {};
