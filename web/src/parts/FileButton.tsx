import type { TargetedEvent, VNode } from "preact";

interface Props {
  label: string;
  /** Opens the camera, and so is shown only on a phone. */
  isCamera?: boolean;
  onChoose: (file: File) => void;
}

/** Chooses a picture. */
export function FileButton({ label, isCamera, onChoose }: Props): VNode {
  function choose({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void {
    const [file] = input.files ?? [];
    // So that choosing the same file again is a change too.
    input.value = "";
    if (file) onChoose(file);
  }
  return (
    <label class={isCamera ? "button picker camera" : "button picker"}>
      {label}
      <input type="file" accept="image/*" capture={isCamera ? "environment" : undefined} onChange={choose} />
    </label>
  );
}
