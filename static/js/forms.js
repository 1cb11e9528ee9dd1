// A form marked data-once opens a room, so a double tap must not send it twice.

const PATIENCE_MS = 5000; // after which a tap is a retry, not a slip

function release(form) {
  form.removeAttribute("aria-busy");
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-once]")) return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  setTimeout(release, PATIENCE_MS, form);
});

// The Back button can restore the page just as it was left.
addEventListener("pageshow", () => document.querySelectorAll("form[aria-busy]").forEach(release));
