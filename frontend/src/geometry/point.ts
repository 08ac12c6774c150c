/**
 * - screen: CSS pixels from the centre of the stage.
 * - image: pixels of the photo as a viewer shows it, after EXIF rotation.
 * - patch: pixels of the cut-out that is sent to the server.
 * - unit: fractions of a quad, from (0, 0) at its top left to (1, 1) at its bottom right.
 */
export type Space = "screen" | "image" | "patch" | "unit";

/** A position or a displacement. The brand exists only for the compiler, so that spaces cannot be mixed. */
export type Point<S extends Space> = readonly [x: number, y: number] & { readonly space: S };

export interface Size {
  width: number;
  height: number;
}

export const point = <S extends Space>(x: number, y: number) => [x, y] as unknown as Point<S>;

export const add = <S extends Space>(a: Point<S>, b: Point<NoInfer<S>>) => point<S>(a[0] + b[0], a[1] + b[1]);

export const subtract = <S extends Space>(a: Point<S>, b: Point<NoInfer<S>>) => point<S>(a[0] - b[0], a[1] - b[1]);

export const times = <S extends Space>([x, y]: Point<S>, factor: number) => point<S>(x * factor, y * factor);

export const midpoint = <S extends Space>(a: Point<S>, b: Point<NoInfer<S>>) => times(add(a, b), 0.5);

export const distance = <S extends Space>(a: Point<S>, b: Point<NoInfer<S>>) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const dot = <S extends Space>(a: Point<S>, b: Point<NoInfer<S>>) => a[0] * b[0] + a[1] * b[1];

export const cross = <S extends Space>(a: Point<S>, b: Point<NoInfer<S>>) => a[0] * b[1] - a[1] * b[0];

export const normalise = <S extends Space>(a: Point<S>) => times(a, 1 / (Math.hypot(a[0], a[1]) || 1));

export const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

export const clampToImage = ([x, y]: Point<"image">, image: Size) =>
  point<"image">(clamp(x, 0, image.width), clamp(y, 0, image.height));
