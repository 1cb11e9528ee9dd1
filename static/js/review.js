// Stepping through a finished game. Buttons and arrow keys move the slider, and htmx fetches what it points at.

const stepper = document.getElementById("stepper");
const slider = stepper.elements.step;
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

function stepBy(steps) {
  const before = slider.valueAsNumber;
  slider.valueAsNumber += steps;
  if (slider.valueAsNumber !== before) slider.dispatchEvent(new Event("input", { bubbles: true }));
}

stepper.addEventListener("click", (event) => {
  const button = event.target.closest("[data-by]");
  if (button) stepBy(Number(button.dataset.by));
});

document.addEventListener("keydown", (event) => {
  const hasOwnUse = event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select");
  if (hasOwnUse || !(event.key in ARROWS)) return;
  event.preventDefault();
  stepBy(ARROWS[event.key]);
});

stepper.addEventListener("htmx:finally:request", (event) => {
  document.getElementById("step-problem").hidden = event.detail.ctx.response?.status === 200;
});

// The address names the step, so that one moment can be shared. Safari limits how often it may change.
let naming;
stepper.addEventListener("input", () => {
  clearTimeout(naming);
  naming = setTimeout(() => history.replaceState(null, "", `?${new URLSearchParams(new FormData(stepper))}`), 350);
});
