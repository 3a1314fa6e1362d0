// Does what every page needs: guards against double taps, tidies the address, and shows dates in the local time zone.

import { guardTaps } from "./tap-guard.js";

guardTaps();

// The cookie has the language by now. Left in the address, it would be forced on whoever is sent the link.
const address = new URL(location.href);
if (address.searchParams.has("lang")) {
  address.searchParams.delete("lang");
  history.replaceState(null, "", address.href.replace(/=$/, ""));
}

for (const time of document.querySelectorAll("time")) {
  const date = new Date(Number(time.dataset.at) * 1000);
  time.dateTime = date.toISOString();
  time.textContent = date.toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
}
