// Replaces the service worker of a built site that was once served at this address.

addEventListener("install", () => skipWaiting());
addEventListener("activate", async () => {
  await registration.unregister();
  for (const page of await clients.matchAll()) page.navigate(page.url);
});
