import { endSession, type Host, messageOf, recoverPage } from "@tof/adapter-kit/hook";
import { type Answers, agentKey, type Request, rememberAgent } from "../protocol.ts";
import { rivalsOfProcess } from "../rivals/index.ts";
import { Agent } from "./agent.ts";
import { parseRequest } from "./requests.ts";

/** The function that answers the module's requests. */
export function createWorker(host: Host): (value: unknown) => Answers[Request["kind"]] {
  const agents = new Map<string, Agent>();
  return (value) => {
    const request = parseRequest(value);
    switch (request.kind) {
      case "hello":
        return {};
      case "result": {
        const key = agentKey(request);
        const agent = agents.get(key) ?? new Agent(host);
        rememberAgent(agents, key, agent);
        return agent.answer(request);
      }
      case "rivals":
        return { isAlone: rivalsOfProcess(host, request.cwd).length === 0 };
      case "recover":
        return { text: recoveredOrWhyNot(host, request.cwd, request.input) };
      case "end":
        endSession(host, request.session, request.cwd);
        return {};
    }
  };
}

function recoveredOrWhyNot(host: Host, cwd: string, input: unknown): string {
  try {
    return recoverPage(host, cwd, input);
  } catch (error) {
    return messageOf(error);
  }
}
