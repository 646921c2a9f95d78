// Shows pushes, and says so when the hall is out of reach. It keeps no file, so a page is always the hall's present one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const UNREACHABLE = `<!doctype html>
<html lang="hu">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="refresh" content="5">
<title>liget</title>
<body style="margin: 30vh 2rem 0; font: 1.1rem system-ui; text-align: center">
<h1>liget</h1>
<p>Nincs kapcsolat. Amint lesz, az oldal magától betöltődik.
<p lang="en">There is no connection. The page will load by itself once there is.`;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return;
  const unreachable = () => new Response(UNREACHABLE, { status: 503, headers: { "Content-Type": "text/html" } });
  event.respondWith(fetch(event.request).catch(unreachable));
});

worker.addEventListener("push", (event) => {
  /** @type {{ table: string, title: string, body: string }} */
  const { table, title, body } = event.data?.json() ?? {};
  const options = { body, tag: table, renotify: true, icon: "assets/icon-192.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});

/**
 * In a window that is at that table already, or in the lobby. Any other may have a game of its own.
 * @param {string} code
 */
async function openTable(code) {
  const { scope } = worker.registration;
  const address = new URL(`t/${encodeURIComponent(code)}`, scope).href;
  const windows = await worker.clients.matchAll({ type: "window" });
  const there = windows.find(({ url }) => url === address);
  const chosen = there ?? (await windows.find(({ url }) => url === scope)?.navigate(address));
  await (chosen ? chosen.focus() : worker.clients.openWindow(address));
}
