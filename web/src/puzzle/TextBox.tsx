import type { TargetedClipboardEvent, TargetedInputEvent, VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Problem } from "../parts/Status.tsx";
import type { Refusal } from "../worker/protocol.ts";
import { fits, ROOM } from "./grid.ts";

interface Props {
  label: string;
  text: string;
  refusal?: Refusal;
  onChange: (text: string) => void;
}

const TOO_LONG: Refusal = {
  message: `that is too long for a board: this box takes ${ROOM}. What you had is still here`,
};

/** The text before a place, at it, and after it. The reader counts characters, not UTF-16 units. */
function around(text: string, [line, from, upTo]: NonNullable<Refusal["place"]>): [string, string, string] {
  const lines = text.split(/(?<=\n)/);
  const letters = [...(lines[line - 1] ?? "").trimEnd()];
  const [first, end] = from === upTo ? [0, letters.length] : [from - 1, upTo - 1];
  const before = lines.slice(0, line - 1).join("") + letters.slice(0, first).join("");
  const marked = letters.slice(first, end).join("");
  return [before, marked, text.slice(before.length + marked.length)];
}

/** A box for a board's text. A copy behind it gives it its height, and marks the place of a fault. */
export function TextBox({ label, text, refusal, onChange }: Props): VNode {
  const id = useId();
  const mark = useRef<HTMLElement>(null);
  /** The text that was kept when something too long was turned away. */
  const [kept, setKept] = useState<string>();
  const [before, marked, after] = refusal?.place ? around(text, refusal.place) : [text, "", ""];

  useEffect(() => {
    const view = mark.current?.closest(".text-view");
    if (mark.current && view) view.scrollTop = mark.current.offsetTop - view.clientHeight / 2;
  }, [refusal?.place?.[0]]);

  // What is too long is stopped before the browser lays it out.
  function paste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    if (fits(event.clipboardData?.getData("text") ?? "")) return;
    event.preventDefault();
    setKept(text);
  }

  function input({ currentTarget: box }: TargetedInputEvent<HTMLTextAreaElement>): void {
    const isTaken = fits(box.value);
    setKept(isTaken ? undefined : text);
    if (isTaken) onChange(box.value);
    else box.value = text;
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class={refusal ? "text-view faulty" : "text-view"}>
        <div class="text">
          <div aria-hidden="true">
            {before}
            {marked && <mark ref={mark}>{marked}</mark>}
            {after}{" "}
          </div>
          <textarea
            id={id}
            value={text}
            rows={3}
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            aria-invalid={refusal !== undefined}
            aria-describedby={`${id}-problem`}
            onPaste={paste}
            onInput={input}
          />
        </div>
      </div>
      <Problem id={`${id}-problem`} refusal={kept === text ? TOO_LONG : refusal} />
    </div>
  );
}
