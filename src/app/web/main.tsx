import { render } from "preact";
import { ignoreDoubleTaps } from "../../ui/web/hooks.ts";
import { LanguageProvider } from "../../ui/web/language.tsx";
import { pageText } from "../text/page.ts";
import { App } from "./app.tsx";

ignoreDoubleTaps();

render(
  <LanguageProvider texts={pageText}>
    <App tablePage={document.documentElement.dataset.friends} />
  </LanguageProvider>,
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
