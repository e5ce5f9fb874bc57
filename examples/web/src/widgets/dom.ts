// Finding and making elements. Text only ever becomes a text node.

type Attributes = Record<string, string | number | boolean | null | undefined | (() => void)>;
type Child = Node | string | null | undefined | false;

export function byId(id: string): HTMLElement;
export function byId<T extends HTMLElement>(id: string, kind: new () => T): T;
export function byId(id: string, kind = HTMLElement): HTMLElement {
  const node = document.getElementById(id);
  if (!(node instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return node;
}

/** A part that must be there. */
export function find<T extends Element = SVGElement>(root: ParentNode, selector: string): T {
  const node = root.querySelector<T>(selector);
  if (!node) throw new Error(`nothing fits ${selector}`);
  return node;
}

function fill<T extends Element>(node: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, () => value());
    else if (value === true) node.setAttribute(name, "");
    else if (value || value === 0 || value === "") node.setAttribute(name, String(value));
  }
  node.append(...children.flatMap((child) => child || []));
  return node;
}

/** An HTML element. A function among the attributes listens to the event of that name. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Unlike `disabled`, this leaves the keyboard's focus on the button. */
export function enable(id: string, isEnabled: boolean): void {
  byId(id).setAttribute("aria-disabled", String(!isEnabled));
}

export const isEnabled = (id: string): boolean => byId(id).ariaDisabled !== "true";

export function onPress(id: string, listener: () => unknown): void {
  byId(id).addEventListener("click", () => isEnabled(id) && listener());
}

export function onSubmit(id: string, listener: () => unknown): void {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    listener();
  });
}

export function centreOf(node: Element): [x: number, y: number] {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** The item with the least finite cost. */
export function cheapest<T>(items: T[], costOf: (item: T) => number): T | undefined {
  const priced = items.map((item) => ({ item, cost: costOf(item) }));
  return priced.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.item;
}
