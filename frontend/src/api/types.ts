import type { components, paths } from "./schema";

type Schemas = components["schemas"];
type PredictForm = paths["/api/predict"]["post"]["requestBody"]["content"]["multipart/form-data"];

export type Prediction = Schemas["Prediction"];
export type PredictOptions = Required<Pick<PredictForm, "direction" | "denoise" | "script">>;
export type Page = Schemas["PageReading"];
export type Item = Page["items"][number];
export type EditedPage = Schemas["ExportRequest"]["page"];
export type Format = Exclude<Schemas["ExportRequest"]["format"], "json">;
export type Guess = Prediction["chars"][number]["top"][number];
export type Direction = Prediction["direction"];
export type Problem = Extract<Prediction["compression"], { error: unknown }>["error"] & {
  /** The fault is not in what was sent, so sending it again may work. */
  passing?: boolean;
};
export type CompressRequest = Schemas["CompressRequest"];
export type Compression = Schemas["Compression"];
export type Figures = Compression["fgk"];
export type SymbolCode = NonNullable<Figures["codes"]>[number];
export type TreeNode = NonNullable<Compression["trees"]>[number][number];
