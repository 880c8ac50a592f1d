import { type CallDecoders, callDecoder } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

export const webTools: CallDecoders = {
  web_fetch: callDecoder(z.object({ url: z.string() }), (input) => ({ tool: "web", input })),
  web_search: () => ({ tool: "web" }),
};
