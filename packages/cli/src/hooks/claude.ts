import { claudeHook } from "@tof/adapter-claude/hook";
import { runHook } from "@tof/adapter-kit/hook";

runHook(claudeHook);
