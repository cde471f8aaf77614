import type { VNode } from "preact";
import { useState } from "preact/hooks";

const SHOWN_MS = 2500;

export function CopyButton({ label, text }: { label: string; text: () => string }): VNode {
  const [outcome, setOutcome] = useState<string>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome("Copied");
    } catch {
      setOutcome("This browser does not allow copying");
    }
    setTimeout(() => setOutcome(undefined), SHOWN_MS);
  }
  return (
    <button type="button" class="button" aria-live="polite" onClick={copy}>
      {outcome ?? label}
    </button>
  );
}
