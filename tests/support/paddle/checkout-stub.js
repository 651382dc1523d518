// Stands in for Paddle.js. Like it, it opens the transaction in the page's address unasked.
(() => {
  const standIn = new URL(document.currentScript?.getAttribute("src") ?? "").origin;
  /** @type {(event: { name: string }) => void} */
  let report = () => undefined;

  /** @param {{ transactionId: string }} options */
  function open({ transactionId }) {
    const frame = Object.assign(document.createElement("iframe"), {
      title: "Test payment",
      src: `${standIn}/checkout/${transactionId}`,
    });
    frame.style.cssText = "position:fixed;inset:0;width:100%;height:100%;z-index:100";
    /** @param {MessageEvent<string>} event */
    function onMessage({ origin, data: name }) {
      if (origin !== standIn) return;
      if (name === "checkout.closed" || name === "checkout.completed") {
        frame.remove();
        removeEventListener("message", onMessage);
      }
      report({ name });
    }
    addEventListener("message", onMessage);
    document.body.append(frame);
  }

  const paddle = {
    Initialized: false,
    Environment: { set: () => undefined },
    Checkout: { open },
    /** @param {{ eventCallback: typeof report }} options */
    Update({ eventCallback }) {
      report = eventCallback;
    },
    /** @param {{ eventCallback: typeof report }} options */
    Initialize(options) {
      paddle.Initialized = true;
      paddle.Update(options);
      const transactionId = new URLSearchParams(location.search).get("_ptxn");
      if (transactionId) open({ transactionId });
    },
  };
  Object.assign(window, { PaddleBillingV1: paddle });
})();
