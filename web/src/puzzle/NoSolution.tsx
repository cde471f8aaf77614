import type { VNode } from "preact";
import { address, link } from "../address.ts";
import { carried } from "./puzzle.ts";

export function NoSolution(): VNode {
  const why = link({ screen: "solve", settings: { ...carried(address.value.settings), run: "1" } });
  return (
    <p class="problem" role="alert">
      This board cannot be solved. <a href={why}>See why, and how to fix it.</a>
    </p>
  );
}
