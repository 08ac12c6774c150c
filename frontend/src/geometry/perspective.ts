import { cross, point, subtract, type Point, type Space } from "./point";
import type { Quad } from "./quad";

/** The homography that takes (u, v) in the unit square to ((au + bv + c) / w, (du + ev + f) / w), w = gu + hv + 1. */
function homography<S extends Space>([p0, p1, p2, p3]: Quad<S>) {
  const [right, bottom] = [subtract(p1, p2), subtract(p3, p2)];
  const skew = subtract(subtract(p0, p1), bottom);
  const g = cross(skew, bottom) / cross(right, bottom);
  const h = cross(right, skew) / cross(right, bottom);
  const [c, f] = p0;
  return { a: p1[0] * (1 + g) - c, b: p3[0] * (1 + h) - c, c, d: p1[1] * (1 + g) - f, e: p3[1] * (1 + h) - f, f, g, h };
}

/** Where a point of the straightened quad lies in the quad's own space. */
export function fromUnit<S extends Space>(quad: Quad<S>, [u, v]: Point<"unit">): Point<S> {
  const { a, b, c, d, e, f, g, h } = homography(quad);
  const w = g * u + h * v + 1;
  return point((a * u + b * v + c) / w, (d * u + e * v + f) / w);
}

export function toUnit<S extends Space>(quad: Quad<S>, [x, y]: Point<NoInfer<S>>): Point<"unit"> {
  const { a, b, c, d, e, f, g, h } = homography(quad);
  const [perU, perV, target] = [point<S>(a - g * x, d - g * y), point<S>(b - h * x, e - h * y), point<S>(x - c, y - f)];
  return point(cross(target, perV) / cross(perU, perV), cross(perU, target) / cross(perU, perV));
}
