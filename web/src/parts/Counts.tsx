import type { VNode } from "preact";

/** Numbers under their names. */
export function Counts({ values }: { values: Record<string, string | VNode> }): VNode {
  return (
    <dl class="counts">
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
