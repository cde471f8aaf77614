import type { VNode } from "preact";
import { ScreenLink } from "../parts/ScreenLink.tsx";

export function NoSolution(): VNode {
  return (
    <p class="problem" role="alert">
      This board cannot be solved.{" "}
      <ScreenLink screen="solve" work={{ run: "1" }}>
        See why, and how to fix it.
      </ScreenLink>
    </p>
  );
}
