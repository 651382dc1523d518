import { DeleteAccountCard } from "#web/features/accounts/delete-card.tsx";
import { FilesCard } from "#web/features/attachments/files-card.tsx";
import { DataPage } from "#web/features/data/data-page.tsx";
import { AnyImportCard } from "#web/features/imports/any-import-card.tsx";

export function DataScreen() {
  return (
    <DataPage>
      <AnyImportCard />
      <FilesCard />
      <DeleteAccountCard />
    </DataPage>
  );
}
