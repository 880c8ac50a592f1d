import { callDecoder, optionalArgument } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

const query = z.object({ pattern: z.string(), path: optionalArgument(z.string()) });

export const decodeGrep = callDecoder(query, (input) => ({ tool: "search", input }));

export const decodeGlob = callDecoder(query, (input) => ({ tool: "list", input }));
