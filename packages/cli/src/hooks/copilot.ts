import { copilotHook } from "@tof/adapter-copilot/hook";
import { runHook } from "@tof/adapter-kit/hook";

runHook(copilotHook);
