// Does what the game asks of the page. `PageOrder` in `src/platform/page.rs` has the types.

import { sendText } from "./clipboard.js";
import { bookmark } from "./page.js";
import { install, noteBackup } from "./safety.js";

/** @param {string} json */
export function obey(json) {
  const order = JSON.parse(json);
  if (order.what === "bookmark") bookmark(order.place);
  else if (["copy", "share"].includes(order.what)) sendText(order);
  else if (order.what === "install") install();
  else if (order.what === "backedup") noteBackup();
}
