import { PROFILE_ID, profileKind } from "#core/accounts/avatar.ts";
import { put } from "#core/records/edits.ts";
import { LIMITS } from "#core/records/limits.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { makeThumbnail } from "#web/store/files/make-thumbnail.ts";
import { useMember, useStored } from "#web/store/member.tsx";
import { useWrite } from "#web/store/use-write.ts";
import { Button } from "#web/ui/button.tsx";
import { PickButton } from "#web/ui/pick-button.tsx";
import { showToast } from "#web/ui/toasts.ts";
import { useJpegAddress } from "#web/ui/use-blob-address.ts";

export function AvatarRow() {
  const { t } = useTexts();
  const { account, viewer } = useMember();
  const write = useWrite();
  const avatar = useStored(account, profileKind, PROFILE_ID)?.avatar;
  const address = useJpegAddress(avatar);
  const [initial] = viewer.firstName || viewer.username;

  /** Drawing it anew makes it small, and leaves out where it was taken. */
  async function choose([file]: File[]): Promise<void> {
    if (!file) return;
    const isTooLarge = file.size > LIMITS.fileBytes;
    const made = isTooLarge ? undefined : await makeThumbnail(file, "image");
    if (made) await write([put(profileKind, PROFILE_ID, { avatar: made })]);
    else {
      const text = t(isTooLarge ? "security.profile.tooLarge" : "security.profile.notPicture");
      showToast({ tone: "error", text });
    }
  }
  const remove = () =>
    write([put(profileKind, PROFILE_ID, { avatar: null })], {
      text: t("security.profile.pictureRemoved"),
    });

  return (
    <div className="flex items-center gap-2">
      <span className="grid size-16 flex-none place-items-center overflow-hidden rounded-full bg-tint text-2xl font-semibold text-accent uppercase">
        {address ? (
          <img src={address} alt={t("security.profile.picture")} className="size-full" />
        ) : (
          <span aria-hidden>{initial}</span>
        )}
      </span>
      <div className="flex flex-wrap">
        <PickButton look="quiet" picker={{ accept: "image/*" }} onFiles={choose}>
          {t(avatar ? "security.profile.changePicture" : "security.profile.addPicture")}
        </PickButton>
        {avatar && (
          <Button look="quiet" onClick={remove}>
            {t("security.profile.removePicture")}
          </Button>
        )}
      </div>
    </div>
  );
}
