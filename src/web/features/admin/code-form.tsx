import { type SubmitEvent, useState } from "react";
import { addCode } from "#core/admin/billing.ts";
import { CODE_TYPES, TRIAL_LENGTHS } from "#core/billing/codes.ts";
import { addDays } from "#core/time/day.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { DayField } from "#web/ui/day-field.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { FIELD_GRID, SelectField } from "#web/ui/record-fields.tsx";
import { showToast } from "#web/ui/toasts.ts";
import { usePost } from "./calls.ts";
import { type CodeField, checkCode, type TypedCode } from "./check-code.ts";
import { useAction } from "./use-action.ts";

export function CodeForm() {
  const { t } = useTexts();
  const { today, settings } = useMember();
  const post = usePost();
  const { act, isBusy } = useAction();
  const blank: TypedCode = {
    code: "",
    type: "discount",
    percentage: "10",
    trialDays: 15,
    maxUses: "100",
    validUntil: addDays(today, 30),
    description: "",
  };
  const [typed, setTyped] = useState(blank);
  const [wasTried, setTried] = useState(false);
  const { code, wrong } = checkCode(typed, today, settings.zone);
  const change = (more: Partial<TypedCode>) => setTyped({ ...typed, ...more });

  function errorOf(name: CodeField): string | undefined {
    if (!wasTried || !wrong.includes(name)) return undefined;
    return t(
      name === "code" && !typed.code.trim()
        ? "admin.codes.required"
        : `admin.codes.problems.${name}`,
    );
  }
  const field = (name: "code" | "percentage" | "maxUses") => (
    <TextField
      label={t(`admin.codes.${name}`)}
      inputMode={name === "code" ? "text" : "numeric"}
      autoComplete="off"
      value={typed[name]}
      error={errorOf(name)}
      onChange={({ target }) => change({ [name]: target.value })}
    />
  );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTried(!code);
    if (!code) return void showToast({ text: t("admin.codes.fixErrors") });
    const run = () => post(addCode, code).then(() => setTyped(blank));
    void act({ run, done: t("admin.codes.created"), failed: t("admin.codes.createFailed") });
  }

  return (
    <Card title={t("admin.codes.new")}>
      <form noValidate onSubmit={submit} className="space-y-4">
        <div className={`${FIELD_GRID} lg:grid-cols-3`}>
          {field("code")}
          <SelectField
            label={t("admin.codes.type")}
            options={CODE_TYPES}
            labelOf={(type) => t(`admin.codes.types.${type}`)}
            value={typed.type}
            onChange={(type) => change({ type })}
          />
          {typed.type === "discount" && field("percentage")}
          {typed.type === "trial" && (
            <SelectField<number>
              label={t("admin.codes.trialDays")}
              options={TRIAL_LENGTHS}
              labelOf={(count) => t("admin.days", { count })}
              value={typed.trialDays}
              onChange={(trialDays) => change({ trialDays })}
            />
          )}
          {field("maxUses")}
          <div>
            <DayField
              label={t("admin.codes.validUntil")}
              value={typed.validUntil}
              onChange={(validUntil) => change({ validUntil })}
            />
            <p role="alert" className="mt-1 text-sm text-danger empty:hidden">
              {errorOf("validUntil")}
            </p>
          </div>
          <TextField
            label={t("admin.codes.description")}
            maxLength={200}
            value={typed.description}
            onChange={({ target }) => change({ description: target.value })}
          />
        </div>
        <Button type="submit" look="primary" aria-disabled={isBusy}>
          {t(isBusy ? "admin.codes.creating" : "admin.codes.create")}
        </Button>
      </form>
    </Card>
  );
}
