// The rules of blocks and cars. A step is one drag, written as a piece and its route: A:DDL.

import { routeInWords } from "@pages/solve/pieces.js";
import { areFree, painted, shifted, WALL, WAYS } from "../puzzle/pieces.ts";
import type { Grid, Kind } from "../worker/protocol.ts";
import type { Position, Rules } from "./rules.ts";

export function partsOf(step: string): [face: string, route: string] {
  const [, face = "", route = ""] = /^(.+):([UDLR]+)$/.exec(step) ?? [];
  return [face, route];
}

export function cellsOf({ faces }: Grid, face: string): number[] {
  return [...faces.keys()].filter((cell) => faces[cell] === face);
}

/** The board after that piece has gone its `route`, if it can. */
export function slid(grid: Grid, kind: Kind, face: string, route: string): Grid | undefined {
  let cells: number[] | undefined = cellsOf(grid, face);
  if (cells.length === 0 || face === WALL) return undefined;
  const rest = painted(grid, cells, null);
  const lane = kind !== "cars" ? "UDLR" : cells[1] - cells[0] === grid.columns ? "UD" : "LR";
  for (const way of route) {
    cells = lane.includes(way) ? shifted(grid, cells, ...WAYS[way]) : undefined;
    if (!cells || !areFree(rest, cells)) return undefined;
  }
  return painted(rest, cells, face);
}

/** How far down and across a route leads. */
export function offsetOf(route: string): [number, number] {
  return [...route].reduce(([down, across], way) => [down + WAYS[way][0], across + WAYS[way][1]], [0, 0]);
}

/** The same way, with nothing that comes back to where it has been. */
export function withoutLoops(route: string): string {
  let [kept, places] = ["", [String(offsetOf(""))]];
  for (const way of route) {
    const here = String(offsetOf(kept + way));
    const again = places.indexOf(here);
    kept = again < 0 ? kept + way : kept.slice(0, again);
    places = [...places.slice(0, kept.length), here];
  }
  return kept;
}

export function pieceRules(kind: Kind, metric: string): Rules {
  const words = (steps: string): string[] => steps.split(" ").filter(Boolean);
  const cut = (steps: string, by: string): string[] =>
    words(steps).flatMap((step) => {
      const [face, route] = partsOf(step);
      const parts = route.match(by === "single" ? /./g : by === "straight" ? /(.)\1*/g : /.+/g) ?? [];
      return parts.map((part) => `${face}:${part}`);
    });

  /** Adds a part of a drag to `moves`. A piece that is taken up again goes on with its move, if the metric allows. */
  function add(moves: string[], part: string): string[] {
    const [[face, route], [lastFace, lastRoute]] = [partsOf(part), partsOf(moves.at(-1) ?? "")];
    const goesOn = face === lastFace && (metric === "piece" || (metric === "straight" && route[0] === lastRoute[0]));
    const whole = withoutLoops((goesOn ? partsOf(moves.pop() ?? "")[1] : "") + route);
    if (whole) moves.push(`${face}:${whole}`);
    return moves;
  }

  function after(start: Grid, steps: string): Position {
    const [made, all] = [[start], words(steps)];
    for (const [face, route] of all.map(partsOf)) {
      const next = withoutLoops(route) && slid(made[made.length - 1], kind, face, route);
      if (!next) break;
      made.push(next);
    }
    return { grid: made[made.length - 1], moves: all.slice(0, made.length - 1).join(" ") };
  }

  return {
    gap: " ",
    after,
    movesIn: (steps) => cut(steps, metric).reduce(add, []),
    told: (steps) => cut(steps, metric).join(" "),
    turnsOf(steps, taps) {
      const [drags, moves]: [string[], string[]] = [words(steps), []];
      return taps.map((tap) => {
        const parts = cut(drags.splice(0, tap.steps).join(" "), metric);
        const numbers = [...new Set(parts.map((part) => Math.max(1, add(moves, part).length)))];
        return { ...tap, from: numbers[0] - 1, numbers };
      });
    },
    follows(grid, next, steps) {
      const [planned, made] = [next, steps].map((it) => `${cut(it, "single").join(" ")} `);
      const [one, other] = [words(next)[0], steps].map((it) => String(after(grid, it).grid.faces));
      return planned.startsWith(made) || one === other;
    },
    advice(_, next) {
      const [face, route] = partsOf(words(next)[0]);
      return `Move ${face} ${routeInWords(route)}.`;
    },
    lastStep({ moves }) {
      const [face, route] = partsOf(words(moves).at(-1) ?? "");
      return face && `${face} went ${routeInWords(route)}.`;
    },
  };
}
