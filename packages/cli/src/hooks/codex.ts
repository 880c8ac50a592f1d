import { codexHook } from "@tof/adapter-codex/hook";
import { runHook } from "@tof/adapter-kit/hook";

runHook(codexHook);
