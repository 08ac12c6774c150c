import { useId } from "react";

interface Props<Value extends string> {
  label: string;
  /** The wording of each value, in the order shown. */
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

/** A few exclusive options in a row. */
export function Choice<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  const id = useId();
  return (
    <div className="choice" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div>
        {(Object.entries(options) as [Value, string][]).map(([option, wording]) => (
          <label key={option}>
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            {wording}
          </label>
        ))}
      </div>
    </div>
  );
}
