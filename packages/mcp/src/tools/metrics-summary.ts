import { type Metric, readMetrics } from "@tof/pipeline";
import { count } from "../answer/count.ts";
import { defineTool, optionalCount, optionalText, READS } from "../tool.ts";

const total = (metrics: readonly Metric[], key: "bytesIn" | "bytesOut"): number =>
  metrics.reduce((sum, metric) => sum + metric[key], 0);

const savedBy = (metrics: readonly Metric[]): number => total(metrics, "bytesIn") - total(metrics, "bytesOut");

function describe(metrics: readonly Metric[]): string {
  const [raw, saved] = [total(metrics, "bytesIn"), savedBy(metrics)];
  const share = raw === 0 ? 0 : (100 * saved) / raw;
  return `${count(metrics.length, "call")}, raw ${raw} bytes, filtered ${raw - saved}, saved ${saved} (${share.toFixed(1)}%)`;
}

export const metricsSummary = defineTool({
  name: "metrics_summary",
  description: "Bytes that these tools saved; for one tool, or the latest limit calls.",
  input: { tool: optionalText, limit: optionalCount(1) },
  annotations: READS,
  async run({ tool, limit = Number.POSITIVE_INFINITY }, { host }) {
    const recorded = readMetrics(host).metrics.filter((metric) => metric.tool && (tool ?? metric.tool) === metric.tool);
    const isCall = ({ outcome }: Metric): boolean => outcome !== "recovered";
    const calls = recorded.filter(isCall).slice(-limit);
    if (!calls[0]) return { text: `No calls${tool ? ` of ${tool}` : ""} are recorded yet.` };
    const since = recorded.slice(recorded.indexOf(calls[0]));
    const reruns = since.filter(({ outcome }) => outcome === "rerun");
    const recoveries = since.filter((metric) => !isCall(metric));
    const byTool = [...new Set(calls.map((call) => call.tool))]
      .map((name) => ({ name, own: calls.filter((call) => call.tool === name) }))
      .sort((a, b) => savedBy(b.own) - savedBy(a.own));
    const readBack = total([...reruns, ...recoveries], "bytesOut");
    return {
      text: [
        describe(calls),
        ...byTool.map(({ name, own }) => `  ${name}: ${describe(own)}`),
        `Passthrough re-runs: ${reruns.length}. Recoveries: ${recoveries.length}. They read ${readBack} bytes back, which leaves ${savedBy(calls) - readBack} saved.`,
      ].join("\n"),
    };
  },
});
