import { clsx } from "clsx";
import type { ReactNode } from "react";

const TONES = {
  good: "bg-tint text-ink",
  warm: "bg-warm-tint text-warm",
  error: "border border-danger text-danger",
};

interface Props {
  tone: keyof typeof TONES;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone, action, children }: Props) {
  return (
    <div
      role={tone === "error" ? "alert" : "status"}
      className={clsx(
        "flex flex-wrap items-center justify-between gap-x-4 gap-y-2 rounded-control px-4 py-3",
        TONES[tone],
      )}
    >
      <p className="min-w-0 flex-1 basis-48">{children}</p>
      {action}
    </div>
  );
}
