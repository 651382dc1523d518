import type { Entry, EntryValues } from "#core/journal/entry.ts";
import { withTags } from "#core/journal/tags.ts";
import type { Changes } from "#core/records/edits.ts";
import { EnergyPicker } from "./mood-picker.tsx";
import { TagPicker } from "./tag-picker.tsx";

/** Decided against the stored entry, so quick taps never undo each other. */
export type ChangeEntry = (decide: (stored: Entry) => Changes<EntryValues>) => void;

interface Props {
  entry: EntryValues;
  usualTags: readonly string[];
  change: ChangeEntry;
}

export function EntryDetails({ entry, usualTags, change }: Props) {
  return (
    <>
      <EnergyPicker value={entry.energy} onPick={(energy) => change(() => ({ energy }))} />
      <TagPicker
        value={entry.tags ?? []}
        usual={usualTags}
        onChange={(tags, isOn) => change((stored) => ({ tags: withTags(stored.tags, tags, isOn) }))}
      />
    </>
  );
}
