// Makes elements, and brings those on show up to date without replacing them, which would lose the focus or a
// press. All text goes in as text: nothing here parses markup.

type Attributes = Record<string, string | number | boolean | null>;
export type Child = Node | string | false | null | Child[];

const svgTags = new Set(["svg", "path"]);

// A strict content policy forbids style attributes, but not the same by way of the object model.
function setAttribute(element: Element, name: string, value: string): void {
  if (name === "style") (element as HTMLElement).style.cssText = value;
  else element.setAttribute(name, value);
}

function flattened(children: Child[]): (Node | string)[] {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flattened(child);
    return child === false || child === null || child === "" ? [] : [child];
  });
}

// An attribute that is false or null is left out.
export function h(tag: string, attributes: Attributes = {}, ...children: Child[]): Element {
  const element = svgTags.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);

  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null) setAttribute(element, name, value === true ? "" : String(value));
  }
  element.append(...flattened(children));
  return element;
}

export function classes(...names: (string | false)[]): string {
  return names.filter(Boolean).join(" ");
}

function patchAttributes(shown: Element, wanted: Element): void {
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) setAttribute(shown, name, value);
  }
}

// Elements of different `data-identity` are never taken for each other.
function isSameKind(shown: Element, wanted: Element): boolean {
  return (
    shown.tagName === wanted.tagName &&
    shown.getAttribute("data-identity") === wanted.getAttribute("data-identity")
  );
}

function patchNode(shown: ChildNode, wanted: Node | string): void {
  if (shown instanceof Element && wanted instanceof Element && isSameKind(shown, wanted)) {
    patchAttributes(shown, wanted);
    patch(shown, ...wanted.childNodes);
    return;
  }

  const text = typeof wanted === "string" ? wanted : wanted.nodeValue;
  if (!(shown instanceof Text) || text === null) shown.replaceWith(wanted);
  else if (shown.data !== text) shown.data = text;
}

// Gives `parent` these children.
export function patch(parent: Element, ...children: Child[]): void {
  const wanted = flattened(children);
  const shown = [...parent.childNodes];

  shown.forEach((node, index) => {
    const counterpart = wanted[index];
    if (counterpart === undefined) node.remove();
    else patchNode(node, counterpart);
  });
  parent.append(...wanted.slice(shown.length));
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

// The element that an event is in, if there is one with that data attribute.
export function holderOf(target: EventTarget | null, attribute: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(`[data-${attribute}]`) : null;
}

// Part of the page that follows one part of each frame.
export class Region<Part> {
  shown: Part | null = null;
  private json = "null";

  constructor(private readonly draw: (part: Part | null) => void) {}

  // True if it has changed.
  show(json: string): boolean {
    if (json === this.json) return false;

    this.json = json;
    this.shown = JSON.parse(json) as Part | null;
    this.redraw();
    return true;
  }

  redraw(): void {
    this.draw(this.shown);
  }
}
