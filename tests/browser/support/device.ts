import { randomUUID } from "node:crypto";
import { type BrowserContext, expect, type Locator, type Page } from "@playwright/test";
import type { SyncRecord } from "#core/records/record.ts";
import { PASSWORD } from "#tests/support/password.js";
import {
  type Credentials,
  type SampleAccount,
  seedAccount,
} from "../../../scripts/samples/account.ts";
import type { Line } from "./line.ts";

export const PHONE = { viewport: { width: 320, height: 700 }, hasTouch: true, isMobile: true };

export function newCredentials(): Credentials {
  return { email: `member-${randomUUID().slice(0, 8)}@example.com`, password: PASSWORD };
}

export const textOf = (page: Page) => page.getByRole("textbox", { name: "Text", exact: true });
export const titleOf = (page: Page) => page.getByRole("textbox", { name: "Title" });
export const button = (page: Page | Locator, name: string) =>
  page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
export const heading = (page: Page, name: string) =>
  page.getByRole("heading", { name, exact: true });
export const entriesOf = (page: Page) =>
  page.getByRole("list", { name: "Entries" }).getByRole("link").and(page.locator("[data-entry]"));

const INSTALL_EVENT = "test:install";

/** One browser, as a member uses it. */
export class Device {
  readonly context: BrowserContext;
  readonly page: Page;
  readonly line: Line;
  /** A test that provokes an error takes it out of here. */
  readonly errors: string[] = [];
  /** The beginnings of addresses elsewhere that the test expects, and answers itself. */
  readonly outsideAddresses: string[] = [];

  constructor(context: BrowserContext, page: Page, line: Line) {
    this.context = context;
    this.page = page;
    this.line = line;
    context.on("weberror", (error) => this.errors.push(String(error.error())));
    context.on("console", (message) => {
      // The browser logs every refused or cut-off request, which the app is meant to meet.
      const isExpected = message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isExpected) this.errors.push(message.text());
    });
    context.on("request", (request) => {
      const url = request.url();
      const isExpected = this.outsideAddresses.some((start) => url.startsWith(start));
      if (!isExpected && !/^(blob:)?http:\/\/localhost:/.test(url)) this.errors.push(url);
    });
  }

  async setOffline(isOffline: boolean): Promise<void> {
    this.line.setDown(isOffline);
    await this.context.setOffline(isOffline);
  }

  async fillSignUp({ email, password }: Credentials): Promise<void> {
    const { page } = this;
    await page.getByLabel("Email").fill(email);
    await page.getByLabel("Password", { exact: true }).fill(password);
    await page.getByLabel("Confirm password").fill(password);
    await page.getByRole("checkbox").check();
    await button(page, "Create account").click();
  }

  async skipFirstRun(): Promise<void> {
    await button(this.page, "Skip all").click();
  }

  async fillSignIn({ email, password }: Credentials): Promise<void> {
    await this.page.getByLabel("Email").fill(email);
    await this.page.getByLabel("Password").fill(password);
    await button(this.page, "Sign in").click();
  }

  async signIn(credentials: Credentials): Promise<void> {
    await this.page.goto("/auth");
    await this.fillSignIn(credentials);
    await expect(this.page).toHaveURL(/\/(home|subscribe)$/);
  }

  async takeSession(origin: string, { headers }: SampleAccount): Promise<void> {
    const [name = "", value = ""] = (headers.Cookie ?? "").split("=");
    await this.context.addCookies([{ name, value, url: origin, httpOnly: true }]);
  }

  /** Signs in to a new account on trial, which holds these records. */
  async join(origin: string, records: SyncRecord[] = []): Promise<SampleAccount> {
    const from = {
      "X-Forwarded-For": `2001:db8:${randomUUID().slice(0, 8).replace(/.{4}/, "$&:")}::1`,
    };
    const account = await seedAccount(origin, records, newCredentials().email, from, PASSWORD);
    await this.takeSession(origin, account);
    await this.page.goto("/home");
    await expect(this.page.getByRole("heading", { level: 1 })).toBeVisible();
    return account;
  }

  /** Holds the app's call for its service worker, which fetches every file, until it is wanted. */
  async putOffInstalling(): Promise<void> {
    await this.context.addInitScript((event) => {
      if (!("serviceWorker" in navigator)) return;
      const { register } = ServiceWorkerContainer.prototype;
      const wanted = new Promise((resolve) => addEventListener(event, resolve));
      ServiceWorkerContainer.prototype.register = async (...parameters) => {
        if (!navigator.serviceWorker.controller) await wanted;
        return register.apply(navigator.serviceWorker, parameters);
      };
    }, INSTALL_EVENT);
  }

  /** Lets the open page install its service worker, and waits until that is in control. */
  async waitUntilInstalled(): Promise<void> {
    await this.page.evaluate((event) => dispatchEvent(new Event(event)), INSTALL_EVENT);
    await this.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  }

  /** Joins, and loses the line once the app is installed. */
  async joinAndGoOffline(origin: string): Promise<void> {
    await this.join(origin);
    await this.waitUntilInstalled();
    await this.setOffline(true);
  }

  /** Leaves the editor open, and resolves when the server has the entry. */
  async writeEntry(title: string, text: string): Promise<void> {
    await this.page.goto("/journal?entry=new");
    await titleOf(this.page).fill(title);
    await textOf(this.page).fill(text);
    await this.waitUntilSaved();
  }

  async openEntry(title: string): Promise<void> {
    await link(this.page, "Journal").click();
    await entriesOf(this.page).filter({ hasText: title }).click();
  }

  async waitUntilSaved(page = this.page): Promise<void> {
    await expect(button(page, "Saved")).toBeVisible();
  }

  storedNames(): Promise<string[]> {
    return this.page.evaluate(async () =>
      (await indexedDB.databases()).map(({ name }) => name ?? ""),
    );
  }
}
