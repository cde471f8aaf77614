import type { FunctionComponent, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { address, link } from "./address.ts";
import { Compare } from "./compare/Compare.tsx";
import logo from "./logo.svg";
import { CopyButton } from "./parts/CopyButton.tsx";
import { Play } from "./play/Play.tsx";
import { carried } from "./puzzle/puzzle.ts";
import { Solve } from "./solve/Solve.tsx";
import { Watch } from "./watch/Watch.tsx";

interface Screen {
  name: string;
  heading: string;
  lead: string;
  Body: FunctionComponent;
}

const SCREENS: Screen[] = [
  { name: "Solve", heading: "Solve a sliding puzzle", lead: "Enter your board and get the fewest moves.", Body: Solve },
  {
    name: "Watch",
    heading: "Watch two searches race",
    lead: "Press Play. At each step, each search expands one board: it tries every move from there.",
    Body: Watch,
  },
  {
    name: "Compare",
    heading: "Compare searches",
    lead: "Choose the searches, and get a table and charts for your report.",
    Body: Compare,
  },
  { name: "Play", heading: "Play", lead: "Tap a tile to slide it, swipe, or use the arrow keys.", Body: Play },
];

const MISSING: Screen = {
  name: "Broken link",
  heading: "This link is broken",
  lead: "It names a screen that is not here. Choose one above: any board in the link comes along.",
  Body: () => null,
};

export function App(): VNode {
  const { screen, settings } = address.value;
  const current = SCREENS.find(({ name }) => name.toLowerCase() === screen) ?? MISSING;
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(current);

  useEffect(() => {
    document.title = `${current.name} · slide, a sliding-puzzle solver`;
    // A screen reader then says where a link has led.
    if (shown.current !== current) heading.current?.focus({ preventScroll: true });
    shown.current = current;
  }, [current]);

  return (
    <>
      <header>
        <span class="brand">
          <img src={logo} alt="" width="28" height="28" /> <span>slide</span>
        </span>
        <nav aria-label="Screens">
          {SCREENS.map(({ name }) => (
            <a
              key={name}
              href={link({
                screen: name.toLowerCase(),
                settings: name === current.name ? settings : carried(settings),
              })}
              aria-current={name === current.name ? "page" : undefined}
            >
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <h1 ref={heading} tabIndex={-1}>
          {current.heading}
        </h1>
        <p class="lead">{current.lead}</p>
        <current.Body />
      </main>
      <footer>
        <CopyButton label="Copy a link to this" text={() => new URL(link(address.value), location.href).href} />
        <p class="note">Everything runs on this device. Nothing that you enter is sent anywhere.</p>
      </footer>
    </>
  );
}
