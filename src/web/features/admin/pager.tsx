import { ChevronLeft, ChevronRight } from "lucide-react";
import { PAGE_SIZE } from "#core/admin/endpoint.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { IconButton } from "#web/ui/button.tsx";

interface Props {
  page: number;
  total: number;
  onChange: (page: number) => void;
}

export const lastPageOf = (total: number) => Math.max(1, Math.ceil(total / PAGE_SIZE));

export function Pager({ page, total, onChange }: Props) {
  const { t } = useTexts();
  const [from, to] = [(page - 1) * PAGE_SIZE + 1, Math.min(total, page * PAGE_SIZE)];
  return (
    <div className="flex items-center border-t pt-2 text-sm text-soft">
      <p role="status" className="mr-auto">
        {t("admin.rows", { from, to, total })}
      </p>
      {total > PAGE_SIZE && (
        <>
          <IconButton
            icon={ChevronLeft}
            label={t("admin.previousPage")}
            disabled={page <= 1}
            onClick={() => onChange(page - 1)}
          />
          <IconButton
            icon={ChevronRight}
            label={t("admin.nextPage")}
            disabled={to >= total}
            onClick={() => onChange(page + 1)}
          />
        </>
      )}
    </div>
  );
}
