import { type SyntheticEvent, useState } from "react";
import type { Medium } from "#core/attachments/media-types.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Notice } from "#web/ui/notice.tsx";
import { useBlobAddress } from "#web/ui/use-blob-address.ts";

interface Props {
  name: string;
  medium: Medium;
  /** Undefined while it is on its way. */
  blob: Blob | undefined;
  addressOnServer: string;
}

function pauseOthers({ currentTarget }: SyntheticEvent<HTMLMediaElement>): void {
  for (const player of document.querySelectorAll<HTMLMediaElement>("audio, video")) {
    if (player !== currentTarget) player.pause();
  }
}

/** Shows a picture, or plays a sound or a film, in place. */
export function Player({ name, medium, blob, addressOnServer }: Props) {
  const { t } = useTexts();
  const addressHere = useBlobAddress(blob);
  // What has begun to play from the server goes on from there, since a new source starts over.
  const [isStreaming, setStreaming] = useState(!blob && medium !== "image");
  const [hasFailed, setFailed] = useState(false);
  const src = isStreaming ? addressOnServer : addressHere;
  const onError = () => (isStreaming ? setStreaming(false) : setFailed(true));

  if (hasFailed) return <Notice tone="warm">{t("attachments.cannotShow")}</Notice>;
  if (!src) return null;
  if (medium === "image")
    return (
      <img
        src={src}
        alt={name}
        onError={onError}
        className="mx-auto max-h-[70dvh] rounded-control"
      />
    );

  const playing = {
    src,
    onError,
    onPlay: pauseOthers,
    controls: true,
    autoPlay: true,
    "aria-label": name,
  };
  return medium === "audio" ? (
    <audio {...playing} className="w-full" />
  ) : (
    <video {...playing} playsInline className="max-h-[70dvh] w-full rounded-control bg-page" />
  );
}
