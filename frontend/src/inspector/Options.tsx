import type { PredictOptions } from "../api/types";
import { Choice } from "../controls/Choice";
import { Section } from "../controls/Section";
import { useMessages } from "../i18n/messages";
import { putCrop, type Crop } from "../state/work";

export function Options({ crop }: { crop: Crop }) {
  const t = useMessages().options;
  const { direction, denoise, script } = crop.options;
  const set = (change: Partial<PredictOptions>) => putCrop({ ...crop, options: { ...crop.options, ...change } });
  return (
    <Section title={t.title}>
      <Choice
        label={t.direction}
        options={t.directions}
        value={direction}
        onChange={(direction) => set({ direction })}
      />
      <Choice label={t.denoise} options={t.denoising} value={denoise} onChange={(denoise) => set({ denoise })} />
      <Choice label={t.script} options={t.scripts} value={script} onChange={(script) => set({ script })} />
    </Section>
  );
}
