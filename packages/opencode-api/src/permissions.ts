/** Whether an agent's permissions let it follow a footer. */
import { RECOVER_COMMAND, RECOVER_TOOL, type Surroundings } from "@tof/adapter-kit/hook";

interface Rule {
  permission: string;
  pattern: string;
  action: string;
}

/** The part of version 1's client that knows them. */
export interface Client {
  app: { agents(): Promise<{ data?: { name: string; permission: Rule[] }[] }> };
  session: { get(request: { path: { id: string } }): Promise<{ data?: { permission?: Rule[] } }> };
}

export type Routes = Pick<Surroundings, "hasShell" | "hasRecoverTool">;

/** In a rule, `*` stands for any text, and `?` for any character. */
function matches(text: string, wildcard: string): boolean {
  const literal = wildcard.replace(/[.+^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`^${literal.replaceAll("?", ".").replaceAll("*", ".*")}$`, "s").test(text);
}

/** The last rule that matches decides. */
const permits = (rules: Rule[], permission: string, subject: string): boolean =>
  rules.findLast((rule) => matches(permission, rule.permission) && matches(subject, rule.pattern))?.action !== "deny";

export const mayRunRecovery = (rules: Rule[], shellTool: string): boolean =>
  permits(rules, shellTool, `${RECOVER_COMMAND} ${"0".repeat(15)}`);

export async function routesOf(client: Client, session: string, agent: string): Promise<Routes> {
  const ofAgent = (await client.app.agents()).data?.find(({ name }) => name === agent);
  const ofSession = (await client.session.get({ path: { id: session } })).data;
  const rules = [ofAgent, ofSession].flatMap((owner) => owner?.permission ?? []);
  return { hasShell: mayRunRecovery(rules, "bash"), hasRecoverTool: permits(rules, RECOVER_TOOL.name, "*") };
}
