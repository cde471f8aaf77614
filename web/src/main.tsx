import { render } from "preact";
import "@pages/html/page.css";
import "@pages/html/player.css";
import "@pages/html/figures.css";
import "@pages/solve/tray.css";
import "@pages/solve/replay.css";
import "@pages/trace/nodes.css";
import "./site.css";
import { App } from "./App.tsx";
import { workOffline } from "./offline.ts";

// Each screen scrolls to what it has to show.
history.scrollRestoration = "manual";
render(<App />, document.body);
workOffline();
