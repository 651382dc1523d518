import type { Edit } from "#core/records/edit.ts";
import { type Changes, create } from "#core/records/edits.ts";
import { derivedId } from "#core/records/ids.ts";
import type { Kind } from "#core/records/kind.ts";
import { seedText } from "#core/records/long-text.ts";
import { positionsAfter } from "#core/records/order.ts";
import { SAMPLE_TAG } from "./sample-context.ts";

export const SAMPLE_NOTE = "This is sample data.";

export function sampleId(title: string): string {
  return derivedId(SAMPLE_TAG, title);
}

/** Each is found again by its title. One whose kind has notes is labelled in them. */
export function samplesOf<Values extends { title?: string }>(
  kind: Kind<Values>,
  samples: (Changes<Values> & { title: string })[],
): Edit[] {
  const texts = kind.texts && { notes: () => seedText(SAMPLE_NOTE) };
  return samples.map((values) => create(kind, sampleId(values.title), values, { texts }));
}

export function withPositions<Sample>(samples: Sample[]): (Sample & { position?: string })[] {
  const positions = positionsAfter([], samples.length);
  return samples.map((sample, index) => ({ ...sample, position: positions[index] }));
}
