import { fileSizeOf } from "#core/attachments/attachment.ts";
import type { RecordKey } from "#core/records/edits.ts";
import { ancestorsOf, type Outline, type Outlines } from "#core/records/outline.ts";
import { placementOf } from "#core/records/placement.ts";
import { AREAS, type Area, roleOf } from "./areas.ts";

export interface AreaUsage {
  area: Area;
  items: number;
  /** With its attachments. */
  bytes: number;
  /** Trashing these clears the area, since the rest lies under them. */
  tops: RecordKey[];
  trashed: RecordKey[];
}

export interface Usage {
  areas: AreaUsage[];
  /** All attachments, which are also counted where they lie. */
  fileBytes: number;
  trashBytes: number;
  /** Settings, and whatever else belongs to no area. */
  otherBytes: number;
}

function areaOf(line: readonly Outline[]): Area | undefined {
  const role = line.map(({ kind }) => roleOf(kind)).find((each) => each?.is !== "part");
  return role && "area" in role ? role.area : undefined;
}

/** `pause` is awaited between records. */
export async function usageOf(all: Outlines, pause: () => unknown): Promise<Usage> {
  const areas = AREAS.map<AreaUsage>((area) => ({
    area,
    items: 0,
    bytes: 0,
    tops: [],
    trashed: [],
  }));
  const usage = { areas, fileBytes: 0, trashBytes: 0, otherBytes: 0 };

  for (const record of all.values()) {
    await pause();
    const placement = placementOf(record, (id) => all.get(id));
    if (placement === "erased") continue;
    const { id, kind } = record;
    const ancestors = ancestorsOf(record, all);
    const area = areaOf([record, ...ancestors]);
    const own = areas.find((each) => each.area === area);

    const bytes = record.bytes + fileSizeOf(record);
    usage.fileBytes += fileSizeOf(record);
    if (placement !== "live") usage.trashBytes += bytes;
    else if (own) own.bytes += bytes;
    else usage.otherBytes += bytes;

    if (!own || roleOf(kind)?.is !== "item") continue;
    if (placement === "trashed" && !ancestors[0]?.erased) own.trashed.push({ id, kind });
    if (placement !== "live") continue;
    // An exception to a series is an event under an event, and no thing of its own.
    if (ancestors[0]?.kind !== kind) own.items += 1;
    if (ancestors.length === 0) own.tops.push({ id, kind });
  }
  return usage;
}
