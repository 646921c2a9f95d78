// This browser's subscription to the hall's pushes.

import { asPerson } from "../api.js";

export const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** Only Safari on an iPhone or an iPad has this property. */
export const isOnIos = "standalone" in navigator && navigator.maxTouchPoints > 0;

/** @returns {"needsHttps" | "needsInstalling" | "unsupported" | "blocked" | undefined} why it cannot have pushes */
export function obstacle() {
  if (!isSecureContext) return "needsHttps";
  if (!("serviceWorker" in navigator && "PushManager" in window))
    return isOnIos && !isInstalled ? "needsInstalling" : "unsupported";
  return Notification.permission === "denied" ? "blocked" : undefined;
}

export const registerWorker = () => navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);

export async function currentSubscription() {
  const registration = obstacle() ? undefined : await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

/**
 * @param {"POST" | "DELETE"} method
 * @param {PushSubscription} subscription
 */
const tellHall = (method, subscription) => asPerson("api/push", {}, { method, body: JSON.stringify(subscription) });

/** @param {string} key the hall's */
export async function subscribe(key) {
  await registerWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await tellHall("POST", subscription).catch(async (error) => {
    await subscription.unsubscribe();
    throw error;
  });
}

/** If the hall does not hear of it now, the push service tells it later. */
export async function unsubscribe() {
  const subscription = await currentSubscription();
  await subscription?.unsubscribe();
  if (subscription) await tellHall("DELETE", subscription).catch(() => {});
}

/** For someone whom the hall has forgotten already. Pushes on show have names in them. */
export async function dropPushes() {
  await (await currentSubscription())?.unsubscribe();
  const registration = obstacle() ? undefined : await navigator.serviceWorker.getRegistration();
  for (const notification of (await registration?.getNotifications()) ?? []) notification.close();
}

/**
 * The person or their language may have changed, and so may the subscription or the hall's key.
 * @param {string} key
 */
export async function renewSubscription(key) {
  const subscription = await currentSubscription();
  if (!subscription) return;
  const bytes = String.fromCharCode(...new Uint8Array(subscription.options.applicationServerKey ?? new ArrayBuffer(0)));
  if (bytes === atob(key.replaceAll("-", "+").replaceAll("_", "/"))) return tellHall("POST", subscription);
  await subscription.unsubscribe();
  return subscribe(key);
}
