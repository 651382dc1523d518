import { useTexts } from "#web/i18n/texts.ts";
import { PAGE_FLAGS, usePageVisibility } from "#web/store/hidden-pages.ts";
import { Card } from "#web/ui/card.tsx";
import { Checkbox } from "#web/ui/fields.tsx";

export function PagesCard() {
  const { t } = useTexts();
  const { isVisible, setVisible } = usePageVisibility();
  return (
    <Card title={t("settings.pages")}>
      <p className="mb-2 text-soft">{t("settings.pagesHint")}</p>
      <div className="sm:columns-2">
        {PAGE_FLAGS.map((flag) => (
          <Checkbox
            key={flag}
            checked={isVisible(flag)}
            onChange={({ target }) => setVisible(flag, target.checked)}
          >
            {t(`pages.${flag}`)}
          </Checkbox>
        ))}
      </div>
    </Card>
  );
}
