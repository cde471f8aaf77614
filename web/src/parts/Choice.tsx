import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Refusal } from "../worker/protocol.ts";
import { Problem } from "./Status.tsx";

export type Options = readonly (readonly [value: string, text: string])[];

interface Props {
  label: string;
  value: string;
  options: Options;
  refusal?: Refusal;
  onChange: (value: string) => void;
}

/** A menu. It also shows a value that only a link has asked for. */
export function Choice({ label, value, options, refusal, onChange }: Props): VNode {
  const id = useId();
  const all = options.some(([known]) => known === value) ? options : [...options, [value, value.slice(0, 40)]];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        aria-invalid={refusal !== undefined}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {all.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
      {refusal && <Problem refusal={refusal} />}
    </div>
  );
}
