import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { rowsOf } from "../puzzle/grid.ts";
import { ARROWS } from "../puzzle/pieces.ts";
import { type Look, Tiles } from "../puzzle/Tiles.tsx";
import { hasNumbers, picture } from "./ownPicture.ts";
import { type BoardProps, isSolved } from "./rules.ts";
import { after, OPPOSITE, push, pushed } from "./tileRules.ts";
import { useKeys } from "./useKeys.ts";
import { type Gesture, usePointers } from "./usePointers.ts";

/** On a longer board the tiles have no room for a badge beside their numbers. */
const LONGEST_BADGED = 6;

export function TileBoard({ start, position, goal, next, play }: BoardProps): VNode {
  const { grid, origins } = after(start, position.moves);
  const [hinted, isOver] = [pushed(grid, next), isSolved(grid, goal)];

  const onGesture: Gesture = (cell, way) =>
    play((grid) => {
      const line = push(grid, cell);
      return way === undefined || line.startsWith(way) ? line : way;
    });
  // Once the game is over, the arrows step through its review.
  useKeys(({ key, altKey, ctrlKey, metaKey }) => {
    if (!ARROWS[key] || altKey || ctrlKey || metaKey || isOver) return false;
    // An arrow slides a tile its own way, so the blank goes the other.
    play(() => OPPOSITE[ARROWS[key]]);
    return true;
  });

  const [scrolls, setScrolls] = useState(false);
  const view = usePointers(grid, scrolls, onGesture);
  const hasBadges = Math.max(grid.columns, rowsOf(grid)) <= LONGEST_BADGED;

  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([{ target: it }]) =>
      setScrolls(it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1),
    );
    if (view.current) watcher.observe(view.current);
    return () => watcher.disconnect();
  }, [grid.columns, grid.faces.length]);

  // A board that scrolls keeps the tile to push in view, or else the blank.
  const sought = hinted[0] ?? grid.faces.indexOf(null);
  useLayoutEffect(() => {
    if (!view.current || !scrolls) return;
    const { scrollWidth, clientWidth, clientHeight, scrollLeft, scrollTop } = view.current;
    const side = scrollWidth / grid.columns;
    const nearest = (now: number, index: number, room: number): number =>
      Math.max((index + 2) * side - room, Math.min(now, (index - 1) * side));
    view.current.scrollTo(
      nearest(scrollLeft, sought % grid.columns, clientWidth),
      nearest(scrollTop, Math.floor(sought / grid.columns), clientHeight),
    );
  }, [sought, scrolls]);

  function look(cell: number): Look {
    const face = grid.faces[cell];
    // In the end the blank has its part of the picture too.
    const home = isOver ? cell : face === null ? -1 : goal.faces.indexOf(face);
    const turns = hinted.flatMap((each, turn) => (each === cell ? turn + 1 : []));
    return {
      identity: origins[cell],
      classes: [
        face === goal.faces[cell] && "home",
        turns[0] === 1 && "moved",
        turns[0] > 1 && "later",
        home >= 0 && "cut",
      ],
      style: { "--home-row": Math.floor(home / grid.columns), "--home-column": home % grid.columns },
      badge: (hasBadges && turns.join(", ")) || undefined,
      tabIndex: push(grid, cell).length === 1 ? 0 : -1,
      // Only a click that no pointer made, as from a key, has no detail.
      onClick: ({ detail }) => detail === 0 && onGesture(cell),
    };
  }

  const shown = picture.value;
  // In tiles. The picture covers the board, and what sticks out is cut from both sides.
  const width = shown && Math.max(grid.columns, rowsOf(grid) * shown.aspect);
  const classes = [
    "game",
    !scrolls && "swiped",
    isOver && "solved",
    shown && "pictured",
    hasNumbers.value && "numbered",
  ];
  return (
    <Tiles
      label="The board"
      grid={grid}
      view={view}
      tabIndex={-1}
      class={classes.filter(Boolean).join(" ")}
      style={
        width
          ? { "--picture": `url(${shown.url})`, "--picture-width": width, "--picture-height": width / shown.aspect }
          : {}
      }
      look={look}
    />
  );
}
