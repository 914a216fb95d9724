// The mouse and fingers on the field. The game follows one of them, the latest.
import type { Core } from "./core";
import type { HeldKeys } from "./held_keys";
import type { Stage } from "./stage";
import type { Point } from "./view";

export class FieldPointer {
  private followed: number | null = null;

  constructor(
    private readonly canvas: HTMLElement,
    private readonly core: Core,
    private readonly stage: Stage,
    private readonly held: HeldKeys,
  ) {
    canvas.addEventListener("pointerdown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.lift(event));
    canvas.addEventListener("pointercancel", (event) => this.lift(event));
  }

  private positionOf(event: PointerEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.canvas.setPointerCapture(event.pointerId);

    const key = this.stage.keyAt(...this.positionOf(event));
    if (key !== undefined) {
      this.held.set(`pointer ${String(event.pointerId)}`, [key]);
      return;
    }

    this.followed = event.pointerId;
    this.core.pressAt(...this.positionOf(event), event.pointerType !== "mouse");
  }

  // While nothing presses the field, the mouse aims.
  private move(event: PointerEvent): void {
    const isAiming =
      this.followed === null ? event.pointerType === "mouse" : event.pointerId === this.followed;
    if (isAiming) this.core.moveTo(...this.positionOf(event));
  }

  private lift(event: PointerEvent): void {
    this.held.set(`pointer ${String(event.pointerId)}`, []);
    if (event.pointerId !== this.followed) return;

    this.followed = null;
    this.core.lift();
  }
}
