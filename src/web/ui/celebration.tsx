import { PartyPopper } from "lucide-react";

const SPARKS = ["bg-warm", "bg-accent", "bg-level-1", "bg-level-5"];
const ANGLES = Array.from({ length: 12 }, (_, index) => index * 30);

/** One short burst, after which the sparks stay as a still picture. */
export function Celebration() {
  return (
    <span className="relative my-2 mr-1 flex size-14 flex-none animate-pop items-center justify-center text-warm">
      <PartyPopper size={26} />
      {ANGLES.map((angle, index) => (
        <span key={angle} style={{ rotate: `${angle}deg` }} className="absolute inset-y-0 w-1">
          <span
            className={`block rounded-full ${index % 2 ? "mt-1 h-1" : "h-2"} ${SPARKS[index % SPARKS.length]}`}
          />
        </span>
      ))}
    </span>
  );
}
