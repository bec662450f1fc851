import { render } from "preact";
import { lookUp } from "../../../engine/collections.ts";
import { ignoreDoubleTaps } from "../../../ui/web/hooks.ts";
import { LanguageProvider } from "../../../ui/web/language.tsx";
import { tablePageText } from "../../text/table-page.ts";
import { forgetOldSeats } from "./connect.ts";
import { OpenTableScreen } from "./open-table.tsx";
import { MissingScreen } from "./outside.tsx";
import { TableScreen } from "./table.tsx";

/** The server names one of these in the `data-screen` attribute. */
const screens = { open: OpenTableScreen, table: TableScreen, missing: MissingScreen };
const Screen = lookUp(screens, document.documentElement.dataset.screen ?? "") ?? MissingScreen;

forgetOldSeats();
ignoreDoubleTaps();
// Opening a table changes the address without loading it, so going back or forward must load it.
addEventListener("popstate", () => location.reload());

render(
  <LanguageProvider texts={tablePageText}>
    <Screen />
  </LanguageProvider>,
  document.body,
);
