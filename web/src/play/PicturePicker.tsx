import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "../parts/FileButton.tsx";
import { openPicture } from "../parts/pictures.ts";
import { Problem } from "../parts/Status.tsx";
import type { Refusal } from "../worker/protocol.ts";
import { hasNumbers, picture, showNumbers, showPicture } from "./ownPicture.ts";

export function PicturePicker(): VNode {
  const [refusal, setRefusal] = useState<Refusal>();

  async function choose(file: File): Promise<void> {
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
        <FileButton label={picture.value ? "Another picture" : "Play on my own picture"} onChoose={choose} />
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
