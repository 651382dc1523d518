import { LockKeyhole } from "lucide-react";
import { useState } from "react";
import { IDLE_MINUTES, type Lock, PIN_PATTERN } from "#core/accounts/lock.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useTimeWords } from "#web/i18n/time-words.ts";
import { changeLock, noteActivity, useLock } from "#web/store/lock.ts";
import { useMember } from "#web/store/member.tsx";
import { session } from "#web/store/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Select } from "#web/ui/fields.tsx";
import { SettingRow } from "#web/ui/setting-row.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { type Checked, useForm } from "#web/ui/use-form.ts";
import { hashPin } from "./pin.ts";
import { PinField } from "./pin-field.tsx";

/** A first PIN would otherwise never be asked for. */
const FIRST_IDLE_MINUTES = 5;

function checkPin({
  pin,
  repeated,
}: Record<string, unknown>): Checked<string, "pinRule" | "pinsDiffer"> {
  if (typeof pin !== "string" || !PIN_PATTERN.test(pin)) return { problems: { pin: "pinRule" } };
  return repeated === pin ? { values: pin } : { problems: { repeated: "pinsDiffer" } };
}

function PinDialog(props: { onChosen: (pin: Lock["pin"]) => void; onClose: () => void }) {
  const { t } = useTexts();
  const state = useForm(checkPin, async (pin) => {
    props.onChosen(await hashPin(pin));
    props.onClose();
  });
  const { pin, repeated } = state.problems;
  return (
    <Dialog title={t("security.lock.choosePin")} onClose={props.onClose}>
      <form {...state.form} className="space-y-4">
        <PinField
          name="pin"
          data-first-focus
          label={t("security.lock.newPin")}
          hint={t("security.lock.pinHint")}
          error={pin && t(`security.lock.${pin}`)}
        />
        <PinField
          name="repeated"
          label={t("security.lock.repeatPin")}
          error={repeated && t(`security.lock.${repeated}`)}
        />
        <Submit of={state}>{t("security.save")}</Submit>
      </form>
    </Dialog>
  );
}

export function LockCard() {
  const { t } = useTexts();
  const words = useTimeWords();
  const accountId = useMember().account.id;
  const { pin, idleMinutes } = useLock(accountId);
  const [isChoosing, setChoosing] = useState(false);

  function change(changes: Lock): void {
    noteActivity(accountId);
    changeLock(accountId, { ...changes, signedInAt: session.get()?.proof?.signedInAt });
  }
  const setPin = (chosen: Lock["pin"]) =>
    change({ pin: chosen, idleMinutes: pin ? idleMinutes : (idleMinutes ?? FIRST_IDLE_MINUTES) });

  return (
    <Card title={t("security.lock.title")}>
      <p className="pb-3 text-soft">{t("security.lock.lead")}</p>
      <SettingRow
        label={t("security.lock.pin")}
        hint={t(pin ? "security.lock.hasPin" : "security.lock.noPin")}
      >
        <div className="flex flex-wrap gap-2">
          <Button onClick={() => setChoosing(true)}>
            {t(pin ? "security.lock.changePin" : "security.lock.choosePin")}
          </Button>
          {pin && (
            <Button look="quiet" onClick={() => change({ pin: undefined, idleMinutes: undefined })}>
              {t("security.lock.removePin")}
            </Button>
          )}
        </div>
      </SettingRow>
      <SettingRow
        label={t("security.lock.idle")}
        hint={t(pin ? "security.lock.idleWithPin" : "security.lock.idleWithoutPin")}
      >
        <Select
          aria-label={t("security.lock.idle")}
          value={idleMinutes ?? ""}
          onChange={({ target }) => change({ idleMinutes: Number(target.value) || undefined })}
        >
          <option value="">{t("security.lock.never")}</option>
          {IDLE_MINUTES.map((minutes) => (
            <option key={minutes} value={minutes}>
              {words.duration(minutes)}
            </option>
          ))}
        </Select>
      </SettingRow>
      {pin && (
        <Button
          icon={LockKeyhole}
          className="max-sm:w-full"
          onClick={() => change({ isLocked: true })}
        >
          {t("account.lockNow")}
        </Button>
      )}
      {isChoosing && <PinDialog onChosen={setPin} onClose={() => setChoosing(false)} />}
    </Card>
  );
}
