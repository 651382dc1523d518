import type { ReactNode } from "react";

const TONES = {
  plain: "bg-page text-soft",
  good: "bg-tint text-accent",
  warm: "bg-warm-tint text-warm",
  danger: "text-danger ring-1 ring-inset",
};

/** A status in a word. */
export function Badge({ tone, children }: { tone: keyof typeof TONES; children: ReactNode }) {
  return (
    <span
      className={`rounded-full px-2.5 py-0.5 text-sm font-semibold whitespace-nowrap ${TONES[tone]}`}
    >
      {children}{" "}
    </span>
  );
}
