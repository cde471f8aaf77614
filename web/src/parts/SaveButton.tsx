import type { VNode } from "preact";

interface Props {
  label: string;
  name: string;
  type: string;
  content: string;
}

/** The download must have begun before its address is let go. */
const KEPT_MS = 60_000;

export function SaveButton({ label, name, type, content }: Props): VNode {
  function save(): void {
    const href = URL.createObjectURL(new Blob([content], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  }
  return (
    <button type="button" class="button" onClick={save}>
      {label}
    </button>
  );
}
