import { Spinner } from "./Spinner";

export function Waiting({ className = "", children }: { className?: string; children: string }) {
  return (
    <p className={`waiting ${className}`} role="status">
      <Spinner />
      {children}
    </p>
  );
}
