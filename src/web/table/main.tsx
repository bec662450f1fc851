import { render } from "preact";
import { pageText } from "../../core/language/page.ts";
import { lookUp } from "../../core/lookup.ts";
import { Speaking } from "../frame.tsx";
import { ignoreDoubleTaps } from "../hooks.ts";
import { MissingScreen } from "./door.tsx";
import { OpeningScreen } from "./opening.tsx";
import { TableScreen } from "./table.tsx";

/** The server says which. */
const screens = { opening: OpeningScreen, table: TableScreen, missing: MissingScreen };
const Screen = lookUp(screens, document.documentElement.dataset.screen ?? "") ?? MissingScreen;

ignoreDoubleTaps();
// Opening a table changes the address without loading it, so going back or forward has to.
addEventListener("popstate", () => location.reload());

render(
  <Speaking texts={pageText}>
    <Screen />
  </Speaking>,
  document.body,
);
