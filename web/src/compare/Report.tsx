import { enliven } from "@pages/html/figures.js";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SaveButton } from "../parts/SaveButton.tsx";
import type { Figures } from "../worker/protocol.ts";

/** The table and the charts of the command's pages, with ways to save them. */
export function Report({ figures, name }: { figures: Figures; name: string }): VNode {
  const { markup, drawings, csv, page } = figures;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!holder.current) return;
    holder.current.innerHTML = markup;
    return enliven(holder.current);
  }, [markup]);

  return (
    <>
      <div ref={holder} />
      <h2>Save</h2>
      <div class="row actions">
        <SaveButton label="The figures (CSV)" name={`${name}.csv`} type="text/csv" content={csv} />
        {drawings.map(([heading, svg]) => (
          <SaveButton
            key={heading}
            label={`${heading} (SVG)`}
            name={`${name}-${heading.toLowerCase().replaceAll(" ", "-")}.svg`}
            type="image/svg+xml"
            content={svg}
          />
        ))}
        <SaveButton label="All as one page (HTML)" name={`${name}.html`} type="text/html" content={page} />
      </div>
      <p class="note">Here a search may take 10 seconds and 268 MB. Times and memory are this browser's.</p>
    </>
  );
}
