// Small comforts for the trainer's forms.

const COPIED_MS = 2000;

// In the capture phase, so that a form that is called off never counts as sent.
document.addEventListener(
  "submit",
  (event) => {
    const question = event.submitter?.dataset.sure ?? event.target.dataset.sure;
    if (question && !confirm(question)) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-prints]")) print();
  if (target.matches("[data-copied]")) copy(target);
});

document.addEventListener("change", ({ target }) => {
  if (target.type === "file" && target.files.length) upload(target);
  if (target.matches("#deal select")) target.form.elements.way.value = target.name === "teams" ? "teams" : "tables";
});

// Otherwise the Back button brings the file back, and choosing it again is no change.
addEventListener("pageshow", () => document.querySelector("[type=file]")?.form.reset());

function upload(input) {
  const tooLarge = input.files[0].size > input.dataset.mostBytes;
  input.setCustomValidity(tooLarge ? input.dataset.tooLarge : "");
  input.form.requestSubmit();
}

async function copy(button) {
  const field = button.previousElementSibling;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A local network's address is not a secure context, and has no clipboard API.
    if (!document.execCommand("copy")) return;
  }
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.copied;
  setTimeout(() => (button.textContent = button.dataset.label), COPIED_MS);
}
