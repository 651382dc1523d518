import { chosenLanguage } from "#web/i18n/texts.ts";
import { callApi } from "#web/store/api.ts";
import { session } from "#web/store/session.ts";

/** The account keeps the language last used on any device, for mail. */
export function rememberLanguageForMail(): void {
  function tellServer() {
    const [current, language] = [session.get(), chosenLanguage.get()];
    if (!current || current.expired || !language || language === current.viewer.language) return;
    const { viewer } = current;
    callApi("/api/v1/account/language", { body: { language }, account: viewer.id }).then(
      () =>
        session.get() === current && session.set({ ...current, viewer: { ...viewer, language } }),
      // It is tried again when the session is next refreshed.
      () => undefined,
    );
  }
  chosenLanguage.subscribe(tellServer);
  session.subscribe(tellServer);
}
