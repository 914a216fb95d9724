// The directions that a stick holds, whether it is a pad's or the one on the screen.
import { Key, type Point } from "./view";

// The gap between the two keeps a trembling thumb from hopping twice.
const leanThreshold = 0.45;
const letGoThreshold = 0.3;

// `x` and `y` run from -1 to 1. Menus and hops take one direction at a time.
export function leansOf([x, y]: Point, isHeld: (key: number) => boolean, takesDiagonals: boolean): number[] {
  const reaches = [
    { key: Key.up, reach: -y },
    { key: Key.down, reach: y },
    { key: Key.left, reach: -x },
    { key: Key.right, reach: x },
  ];

  const leans = reaches.filter(({ key, reach }) => reach >= (isHeld(key) ? letGoThreshold : leanThreshold));
  leans.sort((one, other) => Number(isHeld(other.key)) - Number(isHeld(one.key)) || other.reach - one.reach);
  return leans.slice(0, takesDiagonals ? 2 : 1).map(({ key }) => key);
}
