import type { VNode } from "preact";

export type Options = readonly (readonly [value: string, text: string])[];

interface Props {
  label: string;
  value: string;
  options: Options;
  onChange: (value: string) => void;
}

/** A menu. It also shows a value that only a link has asked for. */
export function Choice({ label, value, options, onChange }: Props): VNode {
  const all = options.some(([known]) => known === value) ? options : [...options, [value, value.slice(0, 40)]];
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {all.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
