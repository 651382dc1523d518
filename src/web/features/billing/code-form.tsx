import { type Discount, discountSchema } from "#core/billing/protocol.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { ApiError } from "#web/store/api.ts";
import { TextField } from "#web/ui/fields.tsx";
import { Submit } from "#web/ui/submit.tsx";
import { type Checked, useForm } from "#web/ui/use-form.ts";
import { describeBillingError, usePost } from "./calls.ts";

function checkCode(typed: Record<string, unknown>): Checked<string, true> {
  const code = String(typed.code).trim();
  return code ? { values: code } : { problems: { code: true } };
}

interface Props {
  redeem: (code: string) => Promise<void>;
  onDiscount: (discount: Discount) => void;
}

/** One field for every type of code, since a member cannot know which theirs is. */
export function CodeForm({ redeem, onDiscount }: Props) {
  const { t } = useTexts();
  const post = usePost();
  const apply = (code: string) =>
    redeem(code).catch(async (error: unknown) => {
      if (!(error instanceof ApiError && error.code === "code-needs-checkout")) throw error;
      onDiscount(await post("discount", discountSchema, { code }));
    });
  const state = useForm(checkCode, apply, describeBillingError);

  return (
    <form {...state.form} className="space-y-3 border-t pt-5">
      <TextField
        name="code"
        label={t("billing.code")}
        autoComplete="off"
        autoCapitalize="characters"
        maxLength={100}
        error={state.problems.code && t("common.required")}
      />
      <Submit of={state} look="secondary">
        {t("billing.applyCode")}
      </Submit>
    </form>
  );
}
