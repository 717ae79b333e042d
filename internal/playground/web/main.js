import { Composer } from "./composer.js";
import { byId, say } from "./dom.js";
import { Log } from "./log.js";
import { Seat } from "./seat.js";
import { fitDrawer, showSeat } from "./sidebar.js";
import { keepTimestampsTicking } from "./time.js";

const log = new Log();
const composer = new Composer();
let current;

function sit(seat) {
  current?.leave();
  current = seat;
  history.replaceState(null, "", seat.address);
  showSeat(seat, { sit, run: (line) => composer.run(line) });
  composer.open(seat);
  log.open(seat);
  seat.watch(
    (update) => {
      say(byId("status"), update.online ? "" : "The bot is connecting…");
      log.update(update);
    },
    () => say(byId("status"), "Saloon has stopped. Start it again and this page will reconnect."),
  );
  // On a touch screen the focus would raise a keyboard over the messages.
  if (!matchMedia("(pointer: coarse)").matches) byId("line").focus();
}

fitDrawer();
keepTimestampsTicking();
sit(Seat.at(location.href));
