import { fileTypeFromBuffer } from "file-type";
import { PICTURE_SIZES, PICTURE_TYPES } from "#core/content/protocol.ts";
import { Refusal } from "#server/platform/http/refusal.ts";

const MAX_PIXELS = 100_000_000;

/** Judged by its content, since sharp would also take an SVG. Nothing of the file itself is kept. */
export async function encodePicture(file: Uint8Array) {
  const type = await fileTypeFromBuffer(file);
  if (!PICTURE_TYPES.includes(type?.mime ?? "")) {
    throw new Refusal(
      422,
      "not-picture",
      "Please select an image file: PNG, JPEG, GIF, WebP or AVIF.",
    );
  }
  const { default: sharp } = await import("sharp");
  const inSize = (side: number) =>
    sharp(file, { autoOrient: true, limitInputPixels: MAX_PIXELS })
      .resize(side, side * 2, { fit: "inside", withoutEnlargement: true })
      .webp()
      .toBuffer()
      .catch(() => {
        throw new Refusal(
          422,
          "picture-unreadable",
          "The image is damaged, or has over 100 megapixels.",
        );
      });
  return { phone: await inSize(PICTURE_SIZES.phone), desktop: await inSize(PICTURE_SIZES.desktop) };
}
