// The words that lie on the field: names by their frogs, and points that float up. All is in the field's units.
import type { Floater, Tag } from "./view";

const ink = "#1b2230";

const tagPadding = 8;
const tagHeightShare = 1.42;
// A name further than this from its frog is tied to it by dots.
const loosestTag = 40;
const tiePitch = 10;

function useFont(context: CanvasRenderingContext2D, size: number): void {
  context.font = `${size.toFixed(1)}px "Lilita One", system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
}

// A line with round ends.
function drawPill(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const reach = Math.max(0.01, (width - height) / 2);
  context.lineCap = "round";
  context.lineWidth = height;

  context.beginPath();
  context.moveTo(x - reach, y);
  context.lineTo(x + reach, y);
  context.stroke();
}

function drawTie(context: CanvasRenderingContext2D, tag: Tag): void {
  const clamp = (value: number, middle: number, reach: number) =>
    Math.min(middle + reach, Math.max(middle - reach, value));
  const x = clamp(tag.frog[0], tag.at[0], tag.width / 2 - tagPadding);
  const y = clamp(tag.frog[1], tag.at[1], (tag.size * tagHeightShare) / 2);

  const length = Math.hypot(tag.frog[0] - x, tag.frog[1] - y);
  if (length <= loosestTag) return;

  context.globalAlpha = tag.opacity;
  context.strokeStyle = tag.color;
  for (let along = tiePitch / 2; along < length; along += tiePitch) {
    const share = along / length;
    drawPill(context, x + (tag.frog[0] - x) * share, y + (tag.frog[1] - y) * share, 6, 6);
  }
}

function drawName(context: CanvasRenderingContext2D, tag: Tag): void {
  useFont(context, tag.size);
  const width = Math.min(context.measureText(tag.name).width, tag.width - tagPadding);

  context.globalAlpha = 0.88 * tag.opacity;
  context.strokeStyle = ink;
  drawPill(context, ...tag.at, width + 2 * tagPadding, tag.size * tagHeightShare);

  context.globalAlpha = tag.opacity;
  context.fillStyle = tag.color;
  context.fillText(tag.name, ...tag.at, width);
}

// The ties lie under all the names.
export function drawTags(context: CanvasRenderingContext2D, tags: Tag[]): void {
  for (const tag of tags) drawTie(context, tag);
  for (const tag of tags) drawName(context, tag);
}

export function drawFloaters(context: CanvasRenderingContext2D, floaters: Floater[]): void {
  for (const floater of floaters) {
    useFont(context, floater.size);
    context.globalAlpha = floater.opacity;
    context.lineJoin = "round";
    context.lineWidth = 7;

    context.strokeStyle = ink;
    context.strokeText(floater.text, ...floater.at);
    context.fillStyle = floater.color;
    context.fillText(floater.text, ...floater.at);
  }
}
