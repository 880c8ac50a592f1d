/** What the server knows of its client. Revision 2026-07-28 says it in each request, and earlier ones once. */
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";

interface Envelope {
  [CLIENT_INFO_META_KEY]?: Implementation;
  [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities;
}

const envelopeOf = ({ mcpReq }: ServerContext): Envelope => mcpReq.envelope ?? {};

export const clientNameOf = (server: Server, context: ServerContext): string | undefined =>
  (envelopeOf(context)[CLIENT_INFO_META_KEY] ?? server.getClientVersion())?.name;

export const offersRoots = (server: Server, context: ServerContext): boolean =>
  !!(envelopeOf(context)[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities())?.roots;
