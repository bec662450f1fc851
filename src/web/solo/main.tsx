import { render } from "preact";
import { soloText } from "../../core/language/solo-page.ts";
import { Speaking } from "../frame.tsx";
import { SoloApp } from "./app.tsx";

render(
  <Speaking texts={soloText}>
    <SoloApp friends={document.documentElement.dataset.friends} />
  </Speaking>,
  document.body,
);

// From disk, or over plain http, a page can be neither installed nor kept for playing offline.
if (isSecureContext && location.protocol !== "file:") {
  for (const [rel, href] of Object.entries({ manifest: "app.webmanifest", "apple-touch-icon": "icon.png" })) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // The game is whole without it, where a browser has none or forbids it.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}
