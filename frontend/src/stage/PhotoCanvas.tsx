import { useLayoutEffect, useRef } from "react";
import { BACKDROP, levelFor, type Photo } from "../photo/photo";
import { useViewing } from "../state/viewing";

export function PhotoCanvas({ photo }: { photo: Photo }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useViewing((viewing) => viewing.view);
  const stage = useViewing((viewing) => viewing.scene.stage);
  const [width, height] = [Math.round(stage.width * devicePixelRatio), Math.round(stage.height * devicePixelRatio)];

  useLayoutEffect(() => {
    const context = canvas.current!.getContext("2d")!;
    const scale = view.scale * devicePixelRatio;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.translate(width / 2, height / 2);
    context.rotate((view.turns * Math.PI) / 2);
    context.scale(scale, scale);
    context.translate(-view.centre[0], -view.centre[1]);
    context.fillStyle = BACKDROP;
    context.fillRect(0, 0, photo.width, photo.height);
    context.drawImage(levelFor(photo, scale), 0, 0, photo.width, photo.height);
  }, [photo, view, width, height]);

  return <canvas ref={canvas} width={width} height={height} aria-hidden />;
}
