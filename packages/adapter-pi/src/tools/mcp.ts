/** pi names an MCP tool `mcp__SERVER__TOOL`. */
export const isMcpTool = (name: string): boolean => name.startsWith("mcp__");
