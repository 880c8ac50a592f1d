import { XMLParser } from "fast-xml-parser";
import type { Device } from "./device.ts";

export interface Element {
  id: string;
  text: string;
  description: string;
  type: string;
  flags: string[];
  centre: [number, number];
  /** Among the elements that are shown. */
  depth: number;
}

export interface Locator {
  resource_id?: string | undefined;
  text?: string | undefined;
  content_desc?: string | undefined;
}

interface XmlNode {
  node?: XmlNode[];
  attributes?: Record<string, string>;
}

const DUMP_FILE = "/data/local/tmp/tof-window.xml";
const FLAGS = ["clickable", "long-clickable", "scrollable", "checked", "selected", "focused", "password"];
const MAX_CANDIDATES = 20;

const hierarchyIn = (output: string): string | undefined => {
  const [start, end] = [output.indexOf("<hierarchy"), output.lastIndexOf("</hierarchy>")];
  return start >= 0 && end > start ? `${output.slice(start, end)}</hierarchy>` : undefined;
};

/** Some devices cannot dump to the terminal, and need a file. */
export async function dumpScreen(device: Device): Promise<string> {
  const direct = hierarchyIn(await device.adb("exec-out", "uiautomator", "dump", "/dev/tty").catch(() => ""));
  if (direct) return direct;
  const said = await device.shell("uiautomator", "dump", DUMP_FILE);
  const xml = hierarchyIn(said) ?? hierarchyIn(await device.shell("cat", DUMP_FILE).catch(() => ""));
  // Or a later dump that fails would be answered with this screen.
  await device.shell("rm", "-f", DUMP_FILE).catch(() => "");
  if (!xml) throw new Error(`The screen could not be read: ${said.trim() || "uiautomator printed nothing"}`);
  return xml;
}

/** Without the layouts that only hold other elements. */
export function elementsOf(xml: string): Element[] {
  const parser = new XMLParser({
    ...{ ignoreAttributes: false, attributeNamePrefix: "", attributesGroupName: "attributes" },
    ...{ htmlEntities: true, trimValues: false, maxNestedTags: 1000 },
    isArray: (name) => name === "node",
  });
  const visit = ({ node = [], attributes = {} }: XmlNode, depth: number): Element[] => {
    const [left = 0, top = 0, right = 0, bottom = 0] = attributes.bounds?.match(/-?\d+/g)?.map(Number) ?? [];
    const { "resource-id": id = "", text = "", "content-desc": description = "", class: type = "" } = attributes;
    const flags = [
      ...FLAGS.filter((flag) => attributes[flag] === "true"),
      ...(attributes.enabled === "false" ? ["disabled"] : []),
    ];
    const isShown = right > left && bottom > top && !!(id || text || description || flags.length > 0);
    const centre: Element["centre"] = [Math.floor((left + right) / 2), Math.floor((top + bottom) / 2)];
    const own = isShown
      ? [{ id, text, description, flags, centre, depth, type: type.slice(type.lastIndexOf(".") + 1) }]
      : [];
    return [...own, ...node.flatMap((child) => visit(child, depth + own.length))];
  };
  return visit((parser.parse(xml) as { hierarchy: XmlNode }).hierarchy, 0);
}

const shortId = (id: string): string => id.slice(id.indexOf("/") + 1);

export const describeElement = ({ type, id, text, description, flags, centre }: Element): string =>
  [
    type,
    id && `id=${shortId(id)}`,
    text && JSON.stringify(text),
    description && `desc=${JSON.stringify(description)}`,
    ...flags,
    `(${centre})`,
  ]
    .filter(Boolean)
    .join(" ");

type Likeness = (value: string, wanted: string) => boolean;
const equals: Likeness = (value, wanted) => value === wanted;
const holds: Likeness = (value, wanted) => value.includes(wanted);
const holdsInAnyCase: Likeness = (value, wanted) => holds(value.toLowerCase(), wanted.toLowerCase());

/** The one element that a locator names: exactly, or failing that by a part of its text. Any other near miss is only listed. */
export function locate(elements: readonly Element[], { resource_id, text, content_desc }: Locator): Element {
  const matching = (isLike: Likeness, isLikeText = isLike): Element[] =>
    elements.filter(
      (element) =>
        (!resource_id || isLike(element.id, resource_id) || isLike(shortId(element.id), resource_id)) &&
        (!text || isLikeText(element.text, text)) &&
        (!content_desc || isLike(element.description, content_desc)),
    );
  const exact = matching(equals);
  const found = exact.length > 0 ? exact : matching(equals, holds);
  if (found[0] && found.length === 1) return found[0];
  const near = found.length > 0 ? found : matching(holdsInAnyCase);
  const candidates =
    near.length > 0
      ? near
      : elements.filter((element) => element.text || element.description || element.flags.includes("clickable"));
  const more = candidates.length > MAX_CANDIDATES ? [`and ${candidates.length - MAX_CANDIDATES} more; see dump`] : [];
  const problem =
    found.length > 0 ? `${found.length} elements match. Add a locator, or use tap_xy.` : "No element matches.";
  throw new Error(
    [`${problem} Candidates:`, ...candidates.slice(0, MAX_CANDIDATES).map(describeElement), ...more].join("\n"),
  );
}
