import { Clock } from "./clock.js";
import { Composer } from "./composer.js";
import { byId, say } from "./dom.js";
import { Log } from "./log.js";
import { notRunning, Seat } from "./seat.js";
import { fitDrawer, showSeat } from "./sidebar.js";
import { ignoreDoubleTaps } from "./taps.js";
import { keepTimestampsTicking } from "./time.js";

const log = new Log();
const composer = new Composer();
const clock = new Clock();
let current;

/** Changes seat as a link would, so that Back returns. */
function move(seat) {
  if (seat.address === current.address) return;
  history.pushState(null, "", seat.address);
  sit(seat);
}

function sit(seat) {
  current?.leave();
  current = seat;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close(); // a form belongs to the seat that opened it
  history.replaceState(null, "", seat.address);
  showSeat(seat, { move, run: (line) => composer.run(line) });
  composer.open(seat);
  log.open(seat);
  clock.open(seat);
  seat.watch(
    (update) => {
      say(byId("status"), update.online ? "" : "The bot is connecting…");
      for (const alert of document.querySelectorAll("[role=alert]")) {
        if (alert.textContent === notRunning) say(alert, "");
      }
      clock.update(update.ahead);
      log.update(update);
    },
    () => say(byId("status"), "Saloon has stopped. Start it again and this page will reconnect."),
  );
  // On a touch screen the focus would raise a keyboard over the messages.
  if (!matchMedia("(pointer: coarse)").matches) byId("line").focus();
}

fitDrawer();
ignoreDoubleTaps();
keepTimestampsTicking();
history.scrollRestoration = "manual";
addEventListener("popstate", () => sit(Seat.at(location.href)));
sit(Seat.at(location.href));
