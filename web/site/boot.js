// This is no module, so that it can report a failure to fetch the modules.

import("./start.js").catch(() => {
  document.getElementById("progress")?.remove();
  document
    .getElementById("message")
    ?.replaceChildren("The download failed. Check the connection, and load the page again.");
});
