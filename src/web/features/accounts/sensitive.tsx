import { useEffect } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { ApiError, callApi } from "#web/store/api.ts";
import { useMember } from "#web/store/member.tsx";
import { Observable, useObservable } from "#web/store/observable.ts";
import { Dialog } from "#web/ui/dialog.tsx";
import { openSession, signInWithPassword } from "./enter.ts";
import { SignInForm } from "./sign-in-form.tsx";

const ASKS_FOR_SIGN_IN = ["sign-in-again", "second-factor-needed", "signed-out"];

interface Question {
  needsSecondFactor: boolean;
  startsWithCode: boolean;
  answer: (isSignedIn: boolean) => void;
}

const question = new Observable<Question | undefined>(undefined);

/** The form that asked for the password has no address in it that could be wrong. */
function blamePassword(error: unknown): never {
  const isWrong = error instanceof ApiError && error.code === "invalid-email-or-password";
  throw isWrong ? new ApiError(error.status, "invalid-password") : error;
}

/** A password that the form has just asked for is not asked for twice. */
async function signInAgain(cause: ApiError, email: string, password?: string): Promise<boolean> {
  const needsSecondFactor = cause.code === "second-factor-needed";
  const step =
    password &&
    !needsSecondFactor &&
    (await signInWithPassword({ email, password }).catch(blamePassword));
  if (step === "done") return openSession().then(() => true);

  const isSignedIn = await new Promise<boolean>((answer) =>
    question.set({ needsSecondFactor, startsWithCode: step === "code", answer }),
  );
  question.set(undefined);
  return isSignedIn;
}

/** Makes a call that may need a fresh sign-in, and asks for one if so. See `SignInAgainDialog`. */
export function useSensitiveCall() {
  const { id: account, email } = useMember().viewer;
  return async (path: string, body: object = {}, password?: string): Promise<unknown> => {
    try {
      return await callApi(path, { body, account });
    } catch (error) {
      const asks = error instanceof ApiError && ASKS_FOR_SIGN_IN.includes(error.code);
      if (!asks || !(await signInAgain(error, email, password))) throw error;
      return callApi(path, { body, account });
    }
  };
}

/** Belongs once on each screen that makes such calls, outside its forms. */
export function SignInAgainDialog() {
  const { t } = useTexts();
  const asked = useObservable(question);
  useEffect(() => () => question.get()?.answer(false), []);
  return (
    asked && (
      <Dialog title={t("security.again.title")} onClose={() => asked.answer(false)}>
        <p className="text-soft">
          {t(asked.needsSecondFactor ? "errors.second-factor-needed" : "security.again.lead")}
        </p>
        <SignInForm startsWithCode={asked.startsWithCode} onSignedIn={() => asked.answer(true)} />
      </Dialog>
    )
  );
}
