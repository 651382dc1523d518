import { afterAll, afterEach } from "vitest";
import {
  BILLING_PATHS,
  type Change,
  type Order,
  type Overview,
  overviewSchema,
  transactionSchema,
} from "#core/billing/protocol.ts";
import { DAY_MS } from "#core/time/durations.ts";
import type { Billing } from "#server/billing/start-billing.ts";
import { type Answer, bodyOf, Client } from "./client.ts";
import { TestClock } from "./clock.ts";
import type { Settings } from "./command.ts";
import { type Member, signUp } from "./member.ts";
import { found } from "./paddle/model.ts";
import { type PaddleStandIn, startPaddle } from "./paddle/stand-in.ts";
import { startTestServer, type TestServer } from "./server.ts";

/** A member, as they deal with billing and as the stand-in sees them. */
export class Buyer {
  readonly world: PayingWorld;
  readonly member: Member;

  constructor(world: PayingWorld, member: Member) {
    this.world = world;
    this.member = member;
  }

  /** From a new address each time, so that a long story meets no rate limit. */
  post(route: keyof typeof BILLING_PATHS, body: object = {}): Promise<Answer> {
    this.member.address = new Client(this.member.server).address;
    return this.member.post(BILLING_PATHS[route], body);
  }

  async checkOut(order: Order = { plan: "monthly" }): Promise<string> {
    return transactionSchema.parse(bodyOf(await this.post("checkout", order))).transactionId;
  }

  async buy(order?: Order): Promise<string> {
    const transactionId = await this.checkOut(order);
    this.world.paddle.books.pay(transactionId);
    await this.world.settle();
    return transactionId;
  }

  async change(change: Change): Promise<Overview["subscription"]> {
    return overviewSchema.parse(bodyOf(await this.post("change", change))).subscription;
  }

  async overview(): Promise<Overview> {
    return overviewSchema.parse(bodyOf(await this.member.get(BILLING_PATHS.overview)));
  }

  async access(): Promise<string | undefined> {
    return (await this.member.viewer())?.access?.reason;
  }

  #own<Each extends { customer: { email: string } }>(all: Each[]): Each[] {
    return all.filter(({ customer }) => customer.email === this.member.email);
  }

  get subscriptions() {
    return this.#own(this.world.paddle.books.subscriptions);
  }

  /** The newest. */
  get subscription() {
    return found(this.subscriptions, this.subscriptions.at(-1)?.id);
  }

  get charges() {
    const transactions = this.#own(this.world.paddle.books.transactions);
    return transactions.filter(({ status, total }) => status === "completed" && total > 0);
  }

  get refunds() {
    return this.world.paddle.books.adjustments.filter(
      ({ action, transaction }) => action === "refund" && this.charges.includes(transaction),
    );
  }
}

/** A server and a stand-in for Paddle under one clock. */
export class PayingWorld {
  readonly server: TestServer;
  readonly paddle: PaddleStandIn;
  readonly billing: Billing;

  constructor(server: TestServer, paddle: PaddleStandIn) {
    if (!server.billing) throw new Error("The server has no Paddle keys");
    this.server = server;
    this.paddle = paddle;
    this.billing = server.billing;
    paddle.sendTo(server.url, { byItself: false });
  }

  async join(member?: Member): Promise<Buyer> {
    return new Buyer(this, member ?? (await signUp(this.server)));
  }

  async subscriber(order?: Order): Promise<Buyer> {
    const buyer = await this.join();
    await buyer.buy(order);
    return buyer;
  }

  /** Until neither side has anything more to say. */
  async settle(): Promise<void> {
    this.paddle.books.catchUp();
    do {
      await this.paddle.deliver();
      await this.billing.run();
    } while (this.paddle.outbox.length > 0);
  }

  /** Takes a checkout as far as the card, as a tab that was left open can. */
  async canBePaid(transactionId: string): Promise<boolean> {
    const { books } = this.paddle;
    books.fillIn(transactionId);
    await this.settle();
    return found(books.transactions, transactionId).status === "ready";
  }

  async passTo(time: number): Promise<void> {
    this.server.clock.set(time);
    await this.settle();
  }

  passDays(days: number): Promise<void> {
    return this.passTo(this.server.clock.now() + days * DAY_MS);
  }
}

/** One world for a test file. Paddle forgets each test's subscriptions, which would renew on. */
export async function payingWorldForFile(settings: Settings = {}): Promise<PayingWorld> {
  const clock = new TestClock();
  const paddle = await startPaddle(clock.now);
  const server = await startTestServer({ environment: { ...paddle.settings, ...settings }, clock });
  const world = new PayingWorld(server, paddle);
  afterEach(async () => {
    paddle.mishap = () => undefined;
    await world.settle();
    paddle.books.subscriptions.length = 0;
  });
  afterAll(() => server.stop().then(paddle.stop));
  return world;
}
