import type { Quad } from "../geometry/quad";
import type {
  Compression,
  CompressRequest,
  EditedPage,
  Format,
  Page,
  Prediction,
  PredictOptions,
  Problem,
} from "./types";

export type Reply<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: Problem };

export const UNREACHABLE: Problem = { code: "unreachable", message: "", passing: true };
const PATIENCE_MS = 90_000;
const RETRIES_WHEN_BUSY = 3;

async function post<Value>(
  path: string,
  request: RequestInit,
  take: (response: Response) => Promise<Value> = (response) => response.json() as Promise<Value>,
): Promise<Reply<Value>> {
  const signal = AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), ...(request.signal ? [request.signal] : [])]);
  try {
    for (let retries = 0; ; retries++) {
      const response = await fetch(path, { ...request, method: "POST", signal });
      if (response.ok) return { value: await take(response) };
      const seconds = Number(response.headers.get("Retry-After"));
      if (response.status !== 503 || !seconds || retries === RETRIES_WHEN_BUSY) {
        const { error } = (await response.json()) as { error?: Problem };
        const passing = response.status >= 500 || response.status === 401;
        return { problem: error ? { ...error, passing } : UNREACHABLE };
      }
      await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    }
  } catch {
    return { problem: UNREACHABLE }; // no reply, or a proxy's HTML in place of one
  }
}

const json = (value: unknown) => ({ body: JSON.stringify(value), headers: { "Content-Type": "application/json" } });

function form(fields: Record<string, string | Blob>) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return { body };
}

export const predict = (
  image: Blob,
  quad: Quad<"patch">,
  options: PredictOptions,
  words: string,
  signal: AbortSignal,
) => post<Prediction>("api/predict", { ...form({ image, quad: JSON.stringify(quad), ...options, words }), signal });

export const readPage = (image: Blob, words: string, signal: AbortSignal) =>
  post<Page>("api/page", { ...form({ image, words }), signal });

export const compress = (request: CompressRequest, signal: AbortSignal) =>
  post<Compression>("api/compress", { ...json(request), signal });

/** One page of a file that the browser cannot draw, as a JPEG. */
export const preview = (image: Blob, page: number) =>
  post("api/preview", form({ image, page: `${page}` }), async (response) => ({
    preview: await response.blob(),
    pages: Number(response.headers.get("X-Page-Count") ?? 1),
  }));

export const pairItems = (page: EditedPage, signal: AbortSignal) =>
  post<Page>("api/export", { ...json({ page, format: "json" }), signal });

/** Only a PDF holds the image, so only then is it sent. */
export function exportPage(page: EditedPage, format: Format, image: Blob) {
  const request = format === "pdf" ? form({ page: JSON.stringify(page), format, image }) : json({ page, format });
  return post("api/export", request, (response) => response.blob());
}
