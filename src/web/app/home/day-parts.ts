// What Home needs only on some days, and so loads on demand.
export { besideWelcome } from "#core/your-day/fresh-start.ts";
export { startLowEnergy } from "#core/your-day/low-energy.ts";
export { followAbsence } from "#web/features/your-day/follow-absence.ts";
export { FreshStartNote } from "#web/features/your-day/fresh-start-note.tsx";
export { LowEnergyCard } from "#web/features/your-day/low-energy-card.tsx";
export { Welcome } from "#web/features/your-day/welcome.tsx";
