import { render } from "preact";
import { lookUp } from "../core/lookup.ts";
import { Speaking } from "./frame.tsx";
import { MissingScreen } from "./table/door.tsx";
import { OpeningScreen } from "./table/opening.tsx";
import { TableScreen } from "./table/table.tsx";

/** The server says which. */
const screens = { home: OpeningScreen, table: TableScreen, missing: MissingScreen };
const Screen = lookUp(screens, document.documentElement.dataset.screen ?? "") ?? MissingScreen;

render(
  <Speaking>
    <Screen />
  </Speaking>,
  document.body,
);
