import * as z from "zod/mini";

/** Cline names an MCP tool `SERVER__TOOL`. */
export const isMcpTool = (name: string): boolean => name.includes("__");

/** The server's own answer. */
export const mcpAnswer = z.looseObject({ content: z.array(z.unknown()), isError: z.optional(z.boolean()) });
