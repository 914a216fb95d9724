// Passes on what is done to the page's own controls: clicks, taps, sliding, typing and the moving of the focus.
import type { Core } from "./core";
import { holderOf } from "./dom";
import { levelOf } from "./items";

function itemAt(target: EventTarget | null): number | null {
  const holder = holderOf(target, "item");
  return holder ? Number(holder.dataset.item) : null;
}

function onClick(event: MouseEvent, core: Core): void {
  const step = holderOf(event.target, "step");
  const key = holderOf(event.target, "tap");
  const isBesideItems =
    event.target instanceof Element && event.target.closest("#page") && !event.target.closest(".item");

  if (step) {
    core.pointerMoved();
    core.choose(Number(step.dataset.item), Number(step.dataset.step));
  } else if (key) {
    key.blur();
    core.tap(Number(key.dataset.tap));
  } else if (isBesideItems) {
    core.pressAt(0, 0, false);
    core.lift();
  }
}

function onInput(event: Event, core: Core): void {
  const input = event.target;
  if (!(input instanceof HTMLInputElement)) return;

  const item = itemAt(input);
  core.pointerMoved();
  if (item !== null) core.slide(item, levelOf(input));
  if (input.id === "field") core.setText(input.value);
}

// Hovering must not take the focus from someone who is typing.
function onHover(event: PointerEvent, core: Core): void {
  core.pointerMoved();

  const item = itemAt(event.target);
  const isTyping = document.activeElement?.id === "field";
  if (item !== null && event.pointerType === "mouse" && event.buttons === 0 && !isTyping) core.pointAt(item);
}

// `showAtOnce` runs a frame within the gesture, which is the only time that a phone opens its keyboard.
export function listenToPage(root: HTMLElement, core: Core, showAtOnce: () => void): void {
  root.addEventListener("click", (event) => {
    onClick(event, core);
    showAtOnce();
  });
  root.addEventListener("input", (event) => onInput(event, core));
  root.addEventListener("pointermove", (event) => onHover(event, core));

  root.addEventListener("focusin", (event) => {
    const item = itemAt(event.target);
    if (item !== null) core.pointAt(item);
  });
}
