// htmx polls the lists of rooms. This keeps a poll from getting in anyone's way.

const STILLNESS_MS = 1500;
const rooms = document.getElementById("rooms");
const offline = document.getElementById("offline");
let reachedAt = -Infinity;

for (const type of ["pointerdown", "pointermove"]) {
  rooms.addEventListener(type, () => (reachedAt = performance.now()));
}

rooms.addEventListener("htmx:before:request", (event) => {
  if (document.hidden) event.preventDefault();
});

// Rooms change places as turns pass, which must not happen under a finger.
rooms.addEventListener("htmx:before:swap", (event) => {
  if (performance.now() - reachedAt < STILLNESS_MS) event.preventDefault();
});

rooms.addEventListener("htmx:finally:request", (event) => {
  offline.hidden = event.detail.ctx.response?.status === 200;
});

function refresh() {
  rooms.dispatchEvent(new Event("refresh"));
}

document.addEventListener("visibilitychange", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
