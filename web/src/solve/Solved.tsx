import type { VNode } from "preact";
import { CopyButton } from "../parts/CopyButton.tsx";
import { Replay } from "../parts/Replay.tsx";
import { counted } from "../parts/words.ts";
import { shot, tilesOf } from "../shot/shot.ts";
import { go } from "../state/address.ts";
import type { Settings } from "../state/settings.ts";
import type { Screen } from "../state/useScreen.ts";
import type { Written } from "../worker/protocol.ts";
import type { Answers, Found } from "./useAnswers.ts";

interface Props {
  screen: Screen;
  answers: Answers;
  written: Written;
}

/** The moves, and ways to look for fewer. */
export function Solved({ screen, answers: { search, shown, other }, written }: Props): VNode | null {
  if (!shown) return null;
  const { record, verdict } = shown;
  const { effort = "normal", step } = screen.settings;
  const named = (answer: Found): Settings => ({ follow: answer.effort === effort ? undefined : answer.effort });
  // Each step says which answer it is in, so that it means the same in a link or after a reload.
  const following = { ...screen, progress: (work: Settings) => screen.progress({ ...named(shown), ...work }) };
  const takeUp = (): unknown => following.progress({ step: screen.latest().step ?? "0" });

  const tiles = tilesOf(screen.reading?.board);
  const isShorter = other !== undefined && Number(other.record.length) < Number(record.length);
  const length = counted(other?.record.length ?? 0, "move");
  const offer = other && (
    <p class="offer" role="status">
      {isShorter ? `There is a shorter way from the start: ${length}.` : `The first answer had ${length}.`}
      <button type="button" class="button" onClick={() => go({ ...named(other), step: "0" })}>
        {isShorter ? "Use the shorter one" : "Go back to it"}
      </button>
    </p>
  );
  const more = (wanted: string, label: string): VNode | false =>
    !search.isRunning &&
    !record.optimal &&
    !isShorter &&
    effort !== wanted && (
      <button
        type="button"
        class="button"
        onClick={() => go({ effort: wanted, follow: shown.effort, step: Number(step) ? step : undefined })}
      >
        {label}
      </button>
    );
  return (
    <>
      {isShorter && offer}
      {written.replay.length > 0 ? (
        <div
          class={tiles && `own-tiles ${shot.value?.whole ? "named" : ""}`}
          style={tiles && { "--tiles": `url(${tiles.url})` }}
        >
          <Replay screen={following} boards={written.replay} />
        </div>
      ) : (
        <p>{verdict} That is too many to replay here.</p>
      )}
      <div class="row actions">
        {written.moves && (
          <CopyButton
            label="Copy the moves"
            text={() => {
              takeUp();
              return written.moves;
            }}
          />
        )}
        {more("thorough", "Look for fewer")}
        {more("optimal", "Prove the shortest")}
      </div>
      {!isShorter && offer}
      {!record.optimal && (
        <p class="note">
          {screen.reading?.kind === "tiles"
            ? "Proving a well-mixed 5x5 can take hours, and a larger one far longer."
            : "A proof may need more memory than a browser has."}
        </p>
      )}
    </>
  );
}
