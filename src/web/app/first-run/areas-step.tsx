import { FEATURE_PAGES, GROUPS } from "#web/app/shell/menu-pages.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { usePageVisibility } from "#web/store/hidden-pages.ts";
import { Card } from "#web/ui/card.tsx";
import { Chip, ChipGroup } from "#web/ui/chip.tsx";

export function AreasStep() {
  const { t } = useTexts();
  const { isVisible, setVisible } = usePageVisibility();
  return (
    <Card className="space-y-3">
      {GROUPS.map((group) => (
        <ChipGroup key={group} label={t(`shell.groups.${group}`)}>
          {FEATURE_PAGES.filter((page) => page.group === group).map(({ name, icon }) => (
            <Chip
              key={name}
              icon={icon}
              pressed={isVisible(name)}
              onClick={() => setVisible(name, !isVisible(name))}
            >
              {t(`pages.${name}`)}
            </Chip>
          ))}
        </ChipGroup>
      ))}
    </Card>
  );
}
