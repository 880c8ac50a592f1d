export { plugin } from "@tof/adapter-kilo/hook";
