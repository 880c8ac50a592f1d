import type { ToolCall } from "@tof/adapter-kit/hook";
import type { Entry } from "./entry.ts";

export const WEB_TOOL = "fetch_web_content";

export const webCall = ({ query: url }: Entry): ToolCall => ({ tool: "web", input: { url } });
