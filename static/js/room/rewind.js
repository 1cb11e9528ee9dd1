// Stepping back through the game, and the position in words. Both ask the server to look at one step.

import { open } from "./commands.js";
import { byId, on, onClick, parse, toast, word } from "./page.js";
import { send } from "./socket.js";

const slider = document.querySelector("#rewind input");
let asked = null; // the step whose answer is awaited: a dragged slider asks for one at a time

export function offerRewind() {
  onClick("[data-looks]", (button) => {
    const steps = byId("table").dataset.steps;
    byId("settings").close();
    if (button.dataset.looks === "back") return begin(steps);
    byId("position-text").replaceChildren();
    if (look(rewound() ? slider.value : steps)) open("position");
  });
  onClick("[data-steps-by]", (button) => {
    slider.valueAsNumber += Number(button.dataset.stepsBy);
    follow();
  });
  onClick("#to-live", () => {
    end();
    document.querySelector("[data-opens=settings]").focus();
  });
  slider.addEventListener("input", follow);

  on("done:look", show);
  for (const news of ["refused", "offline"]) on(news, () => (asked = null));
  on("table", ({ table, before, first, yourTurnBegins }) => {
    slider.max = table.dataset.steps ?? 0;
    const { gameId, status } = table.dataset;
    if (!first && (yourTurnBegins || gameId !== before.gameId || status !== before.status)) end();
  });
}

const rewound = () => byId("stage").classList.contains("rewound");

function look(step) {
  const sent = send({ do: "look", step: Number(step) });
  if (sent) asked = String(step);
  else toast(word("not-sent"));
  return sent;
}

function begin(steps) {
  slider.value = steps;
  if (!look(steps)) return;
  byId("stage").classList.add("rewound");
  slider.focus();
}

function follow() {
  if (asked === null) look(slider.value);
}

function show({ step, html, told, position }) {
  asked = null;
  if (!html) return;
  if (byId("position").open) {
    byId("position-text").replaceChildren(parse(position));
    byId("position-text").focus();
  }
  if (!rewound()) return;
  byId("past").replaceChildren(parse(html));
  byId("rewind-told").replaceChildren(parse(told));
  if (step !== slider.valueAsNumber) follow();
}

function end() {
  byId("stage").classList.remove("rewound");
  byId("past").replaceChildren();
}
