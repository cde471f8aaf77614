// The kinds of puzzle, and what the form offers for each.

import type { Options } from "../parts/Choice.tsx";
import { cleared, kindNamed, link, OF_ONE_KIND, only, PUZZLE, parse, type Settings, WORK } from "../state/settings.ts";
import type { Screen } from "../state/useScreen.ts";
import type { Kind } from "../worker/protocol.ts";

interface Offers {
  name: string;
  /** The usual one first. */
  metrics: Options;
  /** Of a new board from its goal. The first is the usual one. */
  distances: Options;
  classics: { name: string; board: string; goal?: string }[];
}

const PIECE_METRICS: Options = [
  ["piece", "One piece, anywhere"],
  ["straight", "One piece, in a line"],
  ["single", "One piece, one cell"],
];

const levels = (...moves: number[]): Options =>
  ["Easy", "Medium", "Hard", "Expert"].map((name, level) => [`${moves[level]}`, `${name}, ${moves[level]}`]);

export const KINDS: Record<Kind, Offers> = {
  tiles: {
    name: "Tiles",
    metrics: [
      ["single", "One tile"],
      ["multi", "Any tiles in line"],
    ],
    distances: [["", "Any"], ...[5, 10, 15, 20].map((moves) => [`${moves}`, `${moves}`] as const)],
    classics: [],
  },
  blocks: {
    name: "Klotski blocks",
    metrics: PIECE_METRICS,
    distances: levels(8, 20, 35, 50),
    classics: [
      { name: "Huarong Pass", board: "HAAI\nHAAI\nJBBK\nJNOK\nP..Q" },
      { name: "Calm Command", board: "HAAI\nHAAI\nNBBO\nJPQK\nJ..K" },
      { name: "Three Routes", board: "NAAO\nHAAI\nHBBI\nJPQK\nJ..K" },
      { name: "Dad's Puzzler", board: "AABB\nAACC\nDE..\nFGHH\nFGII", goal: "????\n????\n????\nAA??\nAA??" },
    ],
  },
  cars: {
    name: "Rush Hour cars",
    metrics: PIECE_METRICS,
    distances: levels(5, 12, 20, 30),
    classics: [
      { name: "A first jam", board: "BBBCCG\n...F.G\nXX.F..\nE..DDD\nE.....\nE....." },
      { name: "The hardest with no walls", board: "GBB.L.\nGHI.LM\nGHIXXM\nCCCK.M\n..JKDD\nEEJFF." },
    ],
  },
};

export function kindOf({ reading, settings }: Screen): Kind {
  return reading?.kind ?? kindNamed(settings.puzzle);
}

export function metricOf(screen: Screen): string {
  return screen.settings.metric ?? KINDS[kindOf(screen)].metrics[0][0];
}

/** Puts the puzzle and its work aside, and takes up the last of another `kind`, or else its first classic. */
export function switching(screen: Screen, kind: Kind): Settings {
  const [now, names] = [screen.latest(), [...PUZZLE, ...WORK, ...OF_ONE_KIND, "ownGoal"]];
  const aside = now[`${kind}Aside`];
  const fresh = { puzzle: kind === "tiles" ? undefined : kind, board: KINDS[kind].classics[0]?.board };
  return {
    ...cleared(names),
    ...(aside === undefined ? fresh : only(parse(aside).settings, names)),
    [`${kind}Aside`]: undefined,
    [`${kindOf(screen)}Aside`]: link({ screen: "", settings: only(now, names) }),
  };
}
