import type { FunctionComponent, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Compare } from "./compare/Compare.tsx";
import logo from "./logo.svg";
import { update } from "./offline.ts";
import { CopyButton } from "./parts/CopyButton.tsx";
import { ScreenLink } from "./parts/ScreenLink.tsx";
import { Play } from "./play/Play.tsx";
import { Solve } from "./solve/Solve.tsx";
import { address } from "./state/address.ts";
import { link, shared } from "./state/settings.ts";
import { hasRefused } from "./state/storage.ts";
import { offer } from "./state/visit.ts";
import { Watch } from "./watch/Watch.tsx";

interface Page {
  name: string;
  heading: string;
  lead: string;
  /** The board that it starts with. */
  example: string;
  Body: FunctionComponent<{ example: string }>;
}

const HARDEST = "8 6 7\n2 5 4\n3 0 1";

const PAGES: Page[] = [
  {
    name: "Solve",
    heading: "Solve a sliding puzzle",
    lead: "Enter your board and get the fewest moves.",
    example: HARDEST,
    Body: Solve,
  },
  {
    name: "Watch",
    heading: "Watch two searches race",
    lead: "Press Play. At each step, each search expands one board: it tries every move from there.",
    // Near enough to the goal that both trees can be followed node by node.
    example: "4 1 3\n7 2 6\n0 5 8",
    Body: Watch,
  },
  {
    name: "Compare",
    heading: "Compare searches",
    lead: "Choose the searches, and get a table and charts for your report.",
    example: HARDEST,
    Body: Compare,
  },
  {
    name: "Play",
    heading: "Play",
    lead: "Tap, swipe or drag what you want to move, or use the arrow keys.",
    example: "2 8 3\n1 0 5\n4 7 6",
    Body: Play,
  },
];

const MISSING: Page = {
  name: "Broken link",
  heading: "This link is broken",
  lead: "It names a screen that is not here. Choose one above: any board in the link comes along.",
  example: "",
  Body: () => null,
};

const pageOf = (screen: string): Page => PAGES.find(({ name }) => name.toLowerCase() === screen) ?? MISSING;

export function App(): VNode {
  const { screen, settings } = address.value;
  const [current, offered] = [pageOf(screen), offer()];
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(current);

  useEffect(() => {
    document.title = `${current.name} · slide, a sliding-puzzle solver`;
    // A screen reader then says where a link has led.
    if (shown.current !== current) heading.current?.focus({ preventScroll: true });
    shown.current = current;
  }, [current]);

  // A link with no board would open on whatever its reader had there last.
  const forOthers = (): string =>
    link({ screen, settings: { ...shared(settings), board: settings.board ?? current.example } });
  return (
    <>
      <header>
        <span class="brand">
          <img src={logo} alt="" width="28" height="28" /> <span>slide</span>
        </span>
        <nav aria-label="Screens">
          {PAGES.map(({ name }) => (
            <ScreenLink key={name} screen={name.toLowerCase()}>
              {name}
            </ScreenLink>
          ))}
        </nav>
      </header>
      <main>
        <h1 ref={heading} tabIndex={-1}>
          {current.heading}
        </h1>
        <p class="lead">{current.lead}</p>
        {offered && (
          <p class="offer">
            This is as you left it.
            <button type="button" class="button" onClick={offered.accept}>
              Use the board from {pageOf(offered.from).name}
            </button>
          </p>
        )}
        <current.Body example={current.example} />
      </main>
      <footer>
        <CopyButton label="Copy a link to this" text={() => new URL(forOthers(), location.href).href} />
        {update.value && (
          <button type="button" class="button primary" onClick={update.value}>
            Load the new version
          </button>
        )}
        <p class="note">
          Everything runs on this device. Nothing that you enter is sent anywhere.{" "}
          {hasRefused.value
            ? "This browser's storage is full or switched off, so only the address outlasts a reload."
            : "This browser keeps your place."}
        </p>
      </footer>
    </>
  );
}
