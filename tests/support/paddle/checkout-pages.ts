import { Hono } from "hono";
import type { Books } from "./books.ts";
import { dueOf, found, type Transaction } from "./model.ts";

const dollars = (transaction: Transaction) => `$${(dueOf(transaction) / 100).toFixed(2)}`;

function checkoutPage(transaction: Transaction): string {
  const { trial } = transaction.price;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Test payment</title>
<style>
  body { display: grid; place-items: center; height: 100vh; margin: 0; background: #000a; font: 16px system-ui }
  section { display: grid; gap: 12px; width: min(320px, 76vw); padding: 24px; border-radius: 12px; background: #fff }
  h2, p { margin: 0 }
  button { min-height: 44px; font: inherit }
</style>
<section>
  <h2>Test payment</h2>
  <p>This is a stand-in for Paddle. No money moves.</p>
  <p>Due now: ${dollars(transaction)}${trial ? `. First charge in ${trial.frequency} days` : ""}</p>
  <p role="alert"></p>
  <button id="pay">Pay with a test card</button>
  <button id="decline">Try a card that is declined</button>
  <button id="leave">Close</button>
</section>
<script>
  const tell = (name) => parent.postMessage("checkout." + name, "*");
  const post = (action) => fetch(location.pathname + "/" + action, { method: "POST" });
  pay.onclick = async () => tell((await post("pay")).ok ? "completed" : "error");
  decline.onclick = async () => {
    await post("decline");
    document.querySelector("[role=alert]").textContent = "The card was declined.";
    tell("payment.failed");
  };
  leave.onclick = () => tell("closed");
  tell("loaded");
</script>`;
}

/** What a customer's browser sees of the stand-in. */
export function checkoutPages(books: Books): Hono {
  return new Hono()
    .get("/:id", (context) =>
      context.html(checkoutPage(found(books.transactions, context.req.param("id")))),
    )
    .get("/:id/invoice", (context) => {
      const transaction = found(books.transactions, context.req.param("id"));
      context.header("Content-Disposition", 'attachment; filename="test-invoice.txt"');
      return context.text(`A test invoice for ${dollars(transaction)}. No money moved.`);
    })
    .post("/:id/:action{pay|decline}", (context) => {
      const { id, action } = context.req.param();
      if (action === "pay") books.pay(id);
      else books.decline(id);
      return context.body(null, 204);
    });
}
