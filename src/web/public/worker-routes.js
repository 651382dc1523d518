// API calls go past the service worker. In Chromium, one that wakes the old worker just as the
// member takes an update leaves the new one waiting for minutes.
self.addEventListener(
  "install",
  (/** @type {Event & { addRoutes?: (rule: object) => void }} */ event) => {
    event.addRoutes?.({ condition: { urlPattern: "/api/*" }, source: "network" });
  },
);
