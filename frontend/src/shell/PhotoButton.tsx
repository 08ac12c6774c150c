import { Camera, ImagePlus } from "lucide-react";
import { useRef } from "react";
import { openFile } from "../state/session";

interface Props {
  label: string;
  /** Goes straight to the camera, and shows only on a touch screen. */
  camera?: boolean;
  className?: string;
}

export function PhotoButton({ label, camera, className = "" }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const Icon = camera ? Camera : ImagePlus;
  return (
    <>
      <button
        className={`button ${className} ${camera ? "touch-only" : ""}`}
        aria-label={label}
        onClick={() => input.current!.click()}
      >
        <Icon size={18} aria-hidden />
        <span>{label}</span>
      </button>
      <input
        ref={input}
        hidden
        type="file"
        accept={camera ? "image/*" : "image/*,.heic,.heif,.tif,.tiff,.pdf"}
        capture={camera ? "environment" : undefined}
        onChange={({ target }) => {
          if (target.files?.[0]) void openFile(target.files[0]);
          target.value = ""; // or choosing the same file again would do nothing
        }}
      />
    </>
  );
}
