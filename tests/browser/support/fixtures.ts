import "temporal-polyfill/global";
import { type Browser, type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { prepareDataFolder } from "#tests/support/database.ts";
import { TEST_S3 } from "#tests/support/files.ts";
import { type Google, MAP_GOOGLE, startGoogle } from "#tests/support/google.ts";
import { type MailServer, startMailServer } from "#tests/support/mail-server.ts";
import { startMealDb } from "#tests/support/meal-db.ts";
import { TEST_FLAGS } from "#tests/support/node-flags.ts";
import { type PaddleStandIn, startPaddle } from "#tests/support/paddle/stand-in.ts";
import { type PushService, startPushService } from "#tests/support/push-service.ts";
import { findChromium } from "../../../scripts/chromium.js";
import { freePorts } from "../../../scripts/free-ports.ts";
import { BUILT_PROGRAM, type Instance, startInstance } from "../../../scripts/instance.ts";
import { Device } from "./device.ts";
import { Line } from "./line.ts";

export const OWNER_EMAIL = "owner@example.com";
export const CONTACT_EMAIL = "help@example.com";

/**
 * The tag of a test that needs what the headless shell lacks, such as installing or notifications.
 * Its devices also install the service worker without being asked.
 */
export const FULL_CHROMIUM = "@full-chromium";

export interface Site extends Pick<Instance, "origin" | "dataFolder" | "whilePaused"> {
  port: number;
  google: Google;
  mail: MailServer;
  push: PushService;
  paddle: PaddleStandIn;
}

interface Fixtures {
  /** Another browser, with storage and a connection of its own. */
  newDevice: (options?: BrowserContextOptions) => Promise<Device>;
  device: Device;
  /** What `device` is, such as a phone. */
  deviceOptions: BrowserContextOptions;
}

interface WorkerFixtures {
  site: Site;
  /** Tests that name other settings get a site of their own. */
  siteSettings: Record<string, string>;
  /** Starts it for the first test that asks. */
  fullChromium: () => Promise<Browser>;
}

/** The built app as it is hosted. A test fails on any script error or third-party request. */
export const test = base.extend<Fixtures, WorkerFixtures>({
  siteSettings: [{}, { scope: "worker", option: true }],

  site: [
    async ({ siteSettings }, use) => {
      const [mail, [port = 0]] = await Promise.all([startMailServer(), freePorts(1)]);
      const [push, mealDb] = await Promise.all([startPushService(), startMealDb()]);
      const google = await startGoogle();
      const paddle = await startPaddle();
      paddle.sendTo(`http://localhost:${port}`, { byItself: true });
      const instance = await startInstance({
        program: [...TEST_FLAGS, ...MAP_GOOGLE, ...BUILT_PROGRAM],
        prepare: prepareDataFolder,
        settings: {
          PORT: String(port),
          PUBLIC_URL: `http://localhost:${port}`,
          TRUST_PROXY: "1",
          PRIVATE_FETCH_HOSTS: "127.0.0.1",
          EXTRA_PUSH_HOSTS: push.host,
          SMTP_URL: mail.url,
          OWNER_EMAIL,
          CONTACT_EMAIL,
          ...mealDb.settings,
          ...paddle.settings,
          ...TEST_S3,
          ...google.settings,
          TEST_GOOGLE_URL: google.url,
          ...siteSettings,
        },
      });
      await use({ ...instance, port, google, mail, push, paddle });
      await instance.stop();
      await push.stop();
      await paddle.stop();
      await mealDb.stop();
      await google.stop();
      await mail.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  fullChromium: [
    async ({ playwright, launchOptions, headless }, use) => {
      // The channel is for Playwright's own download, of which it would choose the shell.
      const options = {
        ...launchOptions,
        headless,
        executablePath: findChromium(),
        channel: "chromium",
      };
      let launched: Promise<Browser> | undefined;
      await use(() => {
        launched ??= playwright.chromium.launch(options);
        return launched;
      });
      await (await launched)?.close();
    },
    { scope: "worker" },
  ],

  async newDevice({ browser: usual, fullChromium, site, serviceWorkers }, use, { tags }) {
    const isFull = tags.includes(FULL_CHROMIUM);
    const browser = isFull ? await fullChromium() : usual;
    const devices: Device[] = [];
    await use(async (options) => {
      const line = new Line(site.port, site.paddle.url);
      const context = await browser.newContext({
        baseURL: site.origin,
        proxy: { server: await line.open(), bypass: "<-loopback>" },
        viewport: { width: 1360, height: 900 },
        timezoneId: "UTC",
        serviceWorkers,
        reducedMotion: "reduce",
        ...options,
      });
      const device = new Device(context, await context.newPage(), line);
      if (!isFull) await device.putOffInstalling();
      devices.push(device);
      return device;
    });

    for (const { context, line } of devices) {
      await context.close();
      line.close();
    }
    expect(devices.flatMap((device) => device.errors)).toEqual([]);
  },

  deviceOptions: [{}, { option: true }],

  async device({ newDevice, deviceOptions }, use) {
    await use(await newDevice(deviceOptions));
  },
});

export { expect };
