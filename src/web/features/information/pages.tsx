import { useTexts } from "#web/i18n/texts.ts";
import { useInstance } from "#web/store/instance.ts";
import { Card } from "#web/ui/card.tsx";
import { Page } from "#web/ui/page.tsx";

function InformationPage({ page }: { page: "privacy" | "terms" | "about" }) {
  const { t } = useTexts();
  const instance = useInstance();
  const sections = Object.values(t(`information.${page}`, { returnObjects: true }));
  const address = instance?.contactEmail;

  return (
    <Page narrow title={t(`pages.${page}`)}>
      <Card>
        <div className="prose">
          {sections.map(({ title, text }) => (
            <section key={title} className="space-y-1">
              <h2>{title}</h2>
              <div className="space-y-3">
                {text.split("\n").map((paragraph) => (
                  <p key={paragraph}>{paragraph}</p>
                ))}
              </div>
            </section>
          ))}
          <section className="space-y-1">
            <h2>{t("information.contact")}</h2>
            {instance?.operatorName && (
              <p>{t("information.runBy", { name: instance.operatorName })}</p>
            )}
            <p>{address ? <a href={`mailto:${address}`}>{address}</a> : t("shell.noContact")}</p>
          </section>
        </div>
      </Card>
    </Page>
  );
}

export const PrivacyPage = () => <InformationPage page="privacy" />;
export const TermsPage = () => <InformationPage page="terms" />;
export const AboutPage = () => <InformationPage page="about" />;
