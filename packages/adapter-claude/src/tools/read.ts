import { callDecoder, optionalArgument } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

export const decodeRead = callDecoder(
  z.object({ file_path: z.string(), offset: optionalArgument(z.number()), limit: optionalArgument(z.number()) }),
  ({ file_path: path, offset, limit }) => ({ tool: "read", input: { path, offset, limit } }),
);
