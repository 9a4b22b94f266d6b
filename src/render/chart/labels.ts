import { widthOf } from './lettering.js';

export type Pixel = [x: number, y: number];

/** A label that needs a place: over or under one of some points, the first of them best. */
export interface Wanted {
  text: string;
  anchors: Pixel[];
  below?: boolean;
  /** The line that it is about. */
  own: Pixel[];
}

export interface Place {
  /** Which of the anchors. */
  at: number;
  position: 'top' | 'bottom';
  align: 'center' | 'left' | 'right';
}

type Box = { left: number; right: number; top: number; bottom: number };

/** From the anchor to the far edge of the letters. */
const REACH = 22;
const SHIFTS = { center: 0.5, right: 1, left: 0 };
/** A label on another line is read as that line's, which is worse than one that covers its own. */
const COSTS = { outside: 10_000, label: 1000, otherLine: 100, ownLine: 10, otherSide: 3 };

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function crosses(line: Pixel[], box: Box): boolean {
  return line.slice(1).some(([x2, y2], at) => {
    const [x1, y1] = line[at] as Pixel;
    if (x2 < box.left || x1 > box.right) return false;
    const depths = [Math.max(x1, box.left), Math.min(x2, box.right)].map((x, end) =>
      x1 === x2 ? (end ? y2 : y1) : y1 + ((y2 - y1) * (x - x1)) / (x2 - x1),
    );
    return Math.min(...depths) < box.bottom && Math.max(...depths) > box.top;
  });
}

/** Gives a function that places one label after another within a panel, each as clear as it can be of all else. */
export function placer(lines: Pixel[][], width: number, height: number): (label: Wanted) => Place {
  const taken: Box[] = [];
  return ({ text, anchors, below = false, own }) => {
    const length = widthOf(text, 12, 600);
    const sides = below ? (['bottom', 'top'] as const) : (['top', 'bottom'] as const);
    const choices = anchors.flatMap(([x, y], at) =>
      sides.flatMap((position, side) =>
        Object.entries(SHIFTS).map(([align, shift]) => {
          const [left, top] = [x - shift * length, position === 'top' ? y - REACH : y + 1];
          const box = { left, right: left + length, top, bottom: top + REACH - 1 };
          const cost =
            COSTS.outside * Number(left < -1 || box.right > width + 1 || top < -REACH / 2 || box.bottom > height + 2) +
            COSTS.label * taken.filter((other) => overlap(other, box)).length +
            COSTS.otherLine * lines.filter((line) => line !== own && crosses(line, box)).length +
            COSTS.ownLine * Number(crosses(own, box)) +
            COSTS.otherSide * side;
          return { at, position, align: align as Place['align'], box, cost };
        }),
      ),
    );
    const best = choices.reduce((a, b) => (b.cost < a.cost ? b : a));
    taken.push(best.box);
    return best;
  };
}
