import type { Page } from "@playwright/test";

/** Holds the account's records in a transaction, so that the member is quicker than the disk. */
export async function whileStoringWaits(page: Page, work: () => Promise<void>): Promise<void> {
  const hold = await page.evaluateHandle(async () => {
    const names = (await indexedDB.databases()).map(({ name = "" }) => name);
    const [name = ""] = names.filter((one) => /^dagbok-\w{20}/.test(one));
    const opening = indexedDB.open(name);
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const store = opening.result.transaction("records", "readwrite").objectStore("records");
    const state = { isHeld: true };
    const keepBusy = () => {
      if (state.isHeld) store.get("").onsuccess = keepBusy;
      else opening.result.close();
    };
    keepBusy();
    return state;
  });
  await work();
  await hold.evaluate((state) => Object.assign(state, { isHeld: false }));
}
