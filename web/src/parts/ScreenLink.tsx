import type { ComponentChildren, VNode } from "preact";
import { address } from "../state/address.ts";
import { link, only, PUZZLE, type Settings } from "../state/settings.ts";
import { visit } from "../state/visit.ts";

interface Props {
  screen: string;
  /** What to do there with this screen's puzzle. */
  work?: Settings;
  children: ComponentChildren;
}

export function ScreenLink({ screen, work, children }: Props): VNode {
  function follow(event: MouseEvent): void {
    // These ask for a new tab or window.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(screen, work);
  }
  return (
    <a
      href={link({ screen, settings: { ...only(address.value.settings, PUZZLE), ...work } })}
      aria-current={screen === address.value.screen ? "page" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}
