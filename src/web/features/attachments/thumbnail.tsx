import { AudioLines, FileText, Film, Image, Play } from "lucide-react";
import type { Attachment } from "#core/attachments/attachment.ts";
import { mediumOf } from "#core/attachments/media-types.ts";
import { useJpegAddress } from "#web/ui/use-blob-address.ts";

const ICONS = { image: Image, audio: AudioLines, video: Film, document: FileText };

export function Thumbnail({ attachment: { thumbnail, type } }: { attachment: Attachment }) {
  const medium = mediumOf(type);
  const Icon = ICONS[medium];
  const address = useJpegAddress(thumbnail);

  return (
    <span className="grid size-14 flex-none place-items-center overflow-hidden rounded-control border bg-tint text-accent *:col-start-1 *:row-start-1 sm:size-16">
      {!thumbnail && <Icon size={24} />}
      {address && <img src={address} alt="" draggable={false} className="size-full" />}
      {address && medium === "video" && (
        <span className="rounded-full bg-card p-1.5 text-ink">
          <Play size={14} className="fill-current" />
        </span>
      )}
    </span>
  );
}
