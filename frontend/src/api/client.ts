import type { Quad } from "../geometry/quad";
import type { Compression, CompressRequest, Prediction, PredictOptions, Problem } from "./types";

export type Reply<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: Problem };

export const UNREACHABLE: Problem = { code: "unreachable", message: "" };
const PATIENCE_MS = 30_000;

async function post<Value>(path: string, request: RequestInit, signal: AbortSignal): Promise<Reply<Value>> {
  try {
    const limited = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
    const response = await fetch(path, { ...request, method: "POST", signal: limited });
    const body: unknown = await response.json();
    if (response.ok) return { value: body as Value };
    return { problem: (body as { error?: Problem }).error ?? UNREACHABLE };
  } catch {
    return { problem: UNREACHABLE }; // no reply, or a proxy's HTML in place of one
  }
}

export function predict(image: Blob, quad: Quad<"patch">, options: PredictOptions, signal: AbortSignal) {
  const body = new FormData();
  body.set("image", image, "crop.png");
  body.set("quad", JSON.stringify(quad));
  for (const [name, value] of Object.entries(options)) body.set(name, value);
  return post<Prediction>("api/predict", { body }, signal);
}

export function compress(request: CompressRequest, signal: AbortSignal) {
  const headers = { "Content-Type": "application/json" };
  return post<Compression>("api/compress", { body: JSON.stringify(request), headers }, signal);
}
