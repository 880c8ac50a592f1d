/** Copilot names an MCP tool `SERVER-TOOL`. No tool of its own has a hyphen. */
export const isMcpTool = (name: string): boolean => name.includes("-");
