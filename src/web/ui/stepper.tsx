import { ChevronLeft, ChevronRight } from "lucide-react";
import { IconButton } from "./button.tsx";

interface Step {
  label: string;
  /** Undefined when there is nothing further that way. */
  go: (() => void) | undefined;
}

export function Stepper({ text, back, forward }: { text: string; back: Step; forward: Step }) {
  return (
    <div className="flex items-center justify-between gap-1">
      <IconButton icon={ChevronLeft} label={back.label} disabled={!back.go} onClick={back.go} />
      <p aria-live="polite" className="text-center font-semibold text-balance">
        {text}
      </p>
      <IconButton
        icon={ChevronRight}
        label={forward.label}
        disabled={!forward.go}
        onClick={forward.go}
      />
    </div>
  );
}
