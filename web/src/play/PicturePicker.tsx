import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../parts/Status.tsx";
import type { Refusal } from "../worker/protocol.ts";
import { hasNumbers, openPicture, picture, showNumbers, showPicture } from "./picture.ts";

export function PicturePicker(): VNode {
  const [refusal, setRefusal] = useState<Refusal>();

  async function choose({ currentTarget: input }: TargetedEvent<HTMLInputElement>): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    // So that choosing the same file again is a change too.
    input.value = "";
    try {
      showPicture(await openPicture(file));
      setRefusal(undefined);
    } catch {
      setRefusal({ message: `“${file.name}” is not a picture that this browser can show. Try a JPEG or a PNG` });
    }
  }

  return (
    <div>
      <div class="row actions">
        <label class="button picker">
          {picture.value ? "Another picture" : "Play on my own picture"}
          <input type="file" accept="image/*" onChange={choose} />
        </label>
        {picture.value && (
          <button type="button" class="button" onClick={() => showPicture()}>
            No picture
          </button>
        )}
      </div>
      <Problem refusal={refusal} />
      {picture.value && (
        <div class="chosen-picture">
          <img src={picture.value.url} alt="What the tiles should show" />
          <label>
            <input
              type="checkbox"
              checked={hasNumbers.value}
              onChange={({ currentTarget }) => showNumbers(currentTarget.checked)}
            />{" "}
            Show numbers
          </label>
        </div>
      )}
    </div>
  );
}
