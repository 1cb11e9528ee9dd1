// The scorekeepers, enlarged over the board so that a finger can pick a token: one tap steals, and two taps trade.

let picked = null; // the first token of a trade, on either side
let stealing = false;
let focused = null;

export function resetChooser() {
  picked = focused = null;
  stealing = false;
}

export function mountChooser(stage) {
  stage.root.addEventListener("click", ({ target }) => {
    const token = target.closest(".chooser button:not([data-action])")?.value;
    if (token) picked = token === picked ? null : token;
    else if (target.closest(".steal")) stealing = !stealing;
    else return;
    refresh(stage);
    if (stealing && !token) stage.find(".chooser button").focus({ preventScroll: true });
    stage.sound("tap");
  });
  stage.root.ownerDocument.addEventListener("focusin", ({ target }) => {
    focused = target.closest(".chooser button")?.value;
  });
  stage.root.addEventListener("hint", ({ detail }) => {
    const [verb, token] = detail.split(":");
    stealing = verb === "steal";
    picked = verb === "trade" ? token : null;
    refresh(stage);
  });
}

/** Builds the buttons, which a push never carries, and keeps a choice that was half made. */
export function showChooser(stage) {
  const chooser = stage.find(".chooser");
  if (!chooser) return resetChooser();
  const offer = new Map(chooser.dataset.offer.split(" ").map((entry) => entry.split(":")));
  const seats = stage.findAll("#table .seat");
  const own = seats.find((seat) => seat.dataset.seat === chooser.dataset.you);
  const rows = seats.filter((seat) => seat !== own).map((seat) => row(stage, seat, offer));
  if (chooser.dataset.for === "trade") rows.push(row(stage, own, null));
  chooser.replaceChildren(...rows.filter((each) => each.querySelector("button")));
  refresh(stage);
  if (focused && document.activeElement === document.body) chooser.querySelector(`[value="${focused}"]`)?.focus();
}

/** One seat's scorekeeper, with a button on each token on offer. With no offer it is the chooser's own. */
function row(stage, seat, offer) {
  const group = document.createElement("fieldset");
  group.className = offer ? "theirs" : "own";
  const legend = group.appendChild(document.createElement("legend"));
  legend.append(...[".icon", ".name"].map((part) => seat.querySelector(part).cloneNode(true)));
  const slots = group.appendChild(document.createElement("div"));
  const keeper = slots.appendChild(seat.querySelector(".keeper").cloneNode(true));
  keeper.setAttribute("class", "backdrop");
  keeper.setAttribute("aria-hidden", "true");
  const inOrder = [...keeper.querySelectorAll("[x]")].sort((one, other) => column(one) - column(other));
  for (const kept of inOrder) {
    const token = kept.getAttribute("href").slice(1);
    if (offer && !offer.has(token)) continue;
    const button = slots.appendChild(document.createElement("button"));
    button.value = token;
    button.dataset.verdict = offer?.get(token) ?? "spare";
    button.style.gridColumn = column(kept);
    const picture = stage.draw("svg", { viewBox: "-54 -54 108 108", "aria-hidden": true }, button);
    stage.draw("use", { href: `#${token}` }, picture);
    stage.draw("use", { class: "verdict" }, picture);
    kept.remove();
  }
  return group;
}

const column = (kept) => kept.getAttribute("x") / 100 + 1;

function refresh(stage) {
  const chooser = stage.find(".chooser");
  if (!chooser) return;
  const trading = chooser.dataset.for === "trade";
  chooser.hidden = !trading && !stealing;
  stage.find(".steal")?.setAttribute("aria-expanded", stealing);
  stage.find(".targets")?.toggleAttribute("hidden", stealing);
  const own = [...chooser.querySelectorAll(".own button")].map((button) => button.value);
  for (const button of chooser.querySelectorAll("button")) {
    const action = trading ? tradeFor(button.value, own) : `steal:${button.value}`;
    if (action) button.dataset.action = action;
    else delete button.dataset.action;
    if (trading) button.setAttribute("aria-pressed", button.value === picked);
    button.toggleAttribute("data-leads-on", !picked && own.includes(button.value));
    label(stage, button, own);
  }
}

/** The trade that a tap on this token would complete, if the first tap was on the other side. */
function tradeFor(token, own) {
  if (!picked || own.includes(picked) === own.includes(token)) return null;
  return own.includes(picked) ? `trade:${picked}:${token}` : `trade:${token}:${picked}`;
}

function label(stage, button, own) {
  const layerOf = (token) => token.split("-")[1];
  const { verdict } = button.dataset;
  // A token for a layer that stays filled goes loose, so it blocks nothing.
  const goesLoose = own.some((token) => token !== picked && layerOf(token) === layerOf(button.value));
  const mark = verdict === "spare" || (goesLoose && verdict !== "fits") ? null : verdict;
  const sign = button.querySelector(".verdict");
  if (mark) sign.setAttribute("href", `#${mark}`);
  else sign.removeAttribute("href");
  const names = [button.value, mark].filter(Boolean).map((id) => stage.find(`#${id}`).dataset.name);
  button.setAttribute("aria-label", names.join(". "));
}
