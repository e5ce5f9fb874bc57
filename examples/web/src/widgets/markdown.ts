// The Markdown of the rules, as DOM nodes: headings, lists, tables, code and emphasis.

import { html } from "./dom.ts";

const SPAN = /(\\[\\`*_#|~$(:]|&(?:lt|gt|amp);|`[^`]+`|\*\*[^*]+\*\*|\*[^*\s][^*]*\*)/;
const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&" };
const HEADINGS = ["h2", "h3", "h4", "h5", "h6"] as const;
const ITEM = /^(?:-|\d+\.) /;
const FENCE = "```";

function inline(text: string): (Node | string)[] {
  return text.split(SPAN).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("\\")) return part.slice(1);
    if (part.startsWith("&")) return ENTITIES[part] ?? part;
    if (part.startsWith("`")) return html("code", {}, part.slice(1, -1));
    if (part.startsWith("**")) return html("strong", {}, ...inline(part.slice(2, -2)));
    return html("em", {}, ...inline(part.slice(1, -1)));
  });
}

function takeWhile(lines: string[], belongs: (line: string) => boolean): string[] {
  const end = lines.findIndex((line) => !belongs(line));
  return lines.splice(0, end < 0 ? lines.length : end);
}

function list(lines: string[]): HTMLElement {
  const items = lines.join("\n").split(/\n(?! )/);
  const item = (text: string) => html("li", {}, ...inline(text.replace(ITEM, "")));
  return html(lines[0]?.startsWith("-") ? "ul" : "ol", {}, ...items.map(item));
}

function table([heading = "", , ...rows]: string[]): HTMLElement {
  const row = (tag: "th" | "td", line: string) => {
    const cells = line.split("|").slice(1, -1);
    return html("tr", {}, ...cells.map((cell) => html(tag, {}, ...inline(cell.trim()))));
  };
  const body = html("tbody", {}, ...rows.map((line) => row("td", line)));
  return html("table", {}, html("thead", {}, row("th", heading)), body);
}

/** Takes the first block off `lines`. */
function block(lines: string[]): HTMLElement {
  const [first = ""] = lines;
  const [, hashes = "", title = ""] = /^(#{1,5}) (.*)/.exec(first) ?? [];
  const heading = HEADINGS[hashes.length - 1];
  if (heading) {
    lines.shift();
    return html(heading, {}, ...inline(title));
  }
  if (first.startsWith(FENCE)) {
    lines.shift();
    const code = takeWhile(lines, (line) => !line.startsWith(FENCE));
    lines.shift();
    return html("pre", {}, code.join("\n"));
  }
  if (first.startsWith("    ")) {
    const code = takeWhile(lines, (line) => line.startsWith("    "));
    return html("pre", {}, code.map((line) => line.slice(4)).join("\n"));
  }
  if (first.startsWith("|")) return table(takeWhile(lines, (line) => line.startsWith("|")));
  if (ITEM.test(first)) return list(takeWhile(lines, (line) => ITEM.test(line) || /^ /.test(line)));
  const text = takeWhile(lines, (line) => line !== "" && !line.startsWith("- "));
  return html("p", {}, ...inline(text.join(" ")));
}

export function renderMarkdown(text: string): HTMLElement[] {
  const lines = text.split("\n");
  const blocks = [];
  while (lines.length > 0) {
    if (lines[0] === "") lines.shift();
    else blocks.push(block(lines));
  }
  return blocks;
}
