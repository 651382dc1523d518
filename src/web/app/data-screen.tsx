import { FilesCard } from "#web/features/attachments/files-card.tsx";
import { DataPage } from "#web/features/data/data-page.tsx";

export function DataScreen() {
  return (
    <DataPage>
      <FilesCard />
    </DataPage>
  );
}
