import { render } from "preact";
import { lookUp } from "../../core/collections.ts";
import { tablePageText } from "../../core/language/table-page.ts";
import { ignoreDoubleTaps } from "../hooks.ts";
import { LanguageProvider } from "../language.tsx";
import { MissingScreen } from "./closed.tsx";
import { OpeningScreen } from "./opening.tsx";
import { TableScreen } from "./table.tsx";

/** The server names one of these in the `data-screen` attribute. */
const screens = { opening: OpeningScreen, table: TableScreen, missing: MissingScreen };
const Screen = lookUp(screens, document.documentElement.dataset.screen ?? "") ?? MissingScreen;

ignoreDoubleTaps();
// Opening a table changes the address without loading it, so going back or forward must load it.
addEventListener("popstate", () => location.reload());

render(
  <LanguageProvider texts={tablePageText}>
    <Screen />
  </LanguageProvider>,
  document.body,
);
