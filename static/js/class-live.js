// htmx polls the trainer's screen and the projector. This keeps a poll from getting in the way.

const PRESS_MS = 700;
const live = document.getElementById("live");
const offline = document.getElementById("offline");
let pressedAt = -Infinity;

live.addEventListener("pointerdown", () => (pressedAt = performance.now()));

live.addEventListener("htmx:before:request", (event) => {
  if (document.hidden) event.preventDefault();
});

// A button must not become another between a press and its release.
live.addEventListener("htmx:before:swap", (event) => {
  if (performance.now() - pressedAt < PRESS_MS) event.preventDefault();
});

live.addEventListener("htmx:finally:request", (event) => {
  const status = event.detail.ctx.response?.status;
  // The class was deleted, or has moved to another device: its own page says which.
  if (status === 403 || status === 404) location.assign(location.pathname.replace(/\/(do|link)$/, ""));
  offline.hidden = status === 200 || document.hidden;
  const deals = document.querySelector("#deal [name=deals]");
  if (deals) deals.value = document.getElementById("now").dataset.deals;
});
