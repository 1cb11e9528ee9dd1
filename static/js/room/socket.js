// The socket is htmx's hx-ws. This keeps it alive, and points each region at its place in the page.
// It is a script of the page in its own right, so that it connects while the other modules are still on their way.

import { byId, tell } from "./page.js";

const SILENCE_MS = 12000; // the server sends a sign of life every 5 s
const TURNED_AWAY = [4403, 4404];
const SERVER_IN_TROUBLE = [1011, 1013];
const RECONNECT_CODES = Array.from({ length: 16 }, (_, code) => 1000 + code); // a proxy may close with any, even 1000
const SLOWEST_ATTEMPT = 4;

const preparations = new Map();
let connection;
let heardAt = Date.now();
let online = false;
let tablesQueued = 0;

/** Messages wait until this is called. */
export let startReceiving;
const started = new Promise((resolve) => (startReceiving = resolve));

/** `prepare(html)` runs before that region is swapped, and later messages wait for it. False drops it. */
export const beforeRegion = (id, prepare) => preparations.set(id, prepare);

/** How many newer tables have arrived and wait their turn. */
export const tablesBehind = () => tablesQueued;

/** False if the socket is down. Nothing is queued: what was meant a minute ago may be wrong now. */
export function send(message) {
  if (connection?.socket?.readyState !== WebSocket.OPEN) return false;
  connection.socket.send(JSON.stringify(message));
  return true;
}

function connect() {
  const holder = byId("socket");
  history.replaceState(null, "", holder.dataset.here + location.search); // A refused form leaves its own address.
  htmx.config.morphIgnore.push("open");
  htmx.config.ws = {
    pauseOnBackground: false,
    reconnectCodes: RECONNECT_CODES,
    reconnectDelay: 250,
    reconnectMaxDelay: 3000,
  };

  const listen = (name, listener) => holder.addEventListener(`htmx:ws:${name}`, ({ detail }) => listener(detail));
  listen("before:connection", (detail) => {
    connection = detail.connection;
    heardAt = Date.now();
  });
  listen("after:connection", () => connection.socket.addEventListener("message", noteArrival));
  listen("before:message:incoming", (detail) => detail.waitUntil(started.then(() => receive(detail))));
  listen("after:message:incoming", ({ message }) => message.region && tell(`region:${message.region}`));
  listen("close", ({ code }) => {
    if (TURNED_AWAY.includes(code)) return location.reload();
    // hx-ws stops backing off once a socket opens, even if the server closes it again at once.
    if (SERVER_IN_TROUBLE.includes(code)) connection.attempt = SLOWEST_ATTEMPT;
    setOnline(false);
  });

  // Timers sleep with the device, so each way of waking up checks too.
  setInterval(checkPulse, 1000);
  document.addEventListener("visibilitychange", checkPulse);
  addEventListener("pageshow", ({ persisted }) => persisted && startAgain());
  addEventListener("offline", startAgain);
  addEventListener("online", startAgain);

  htmx.process(holder);
  htmx.trigger(holder, "ready");
}

const regionOf = (data) => /^\s*<\w+ id="([\w-]+)"/.exec(data)?.[1];

/** Runs as a message arrives, while `receive` may be held up by an animation. */
function noteArrival({ data }) {
  heardAt = Date.now();
  if (regionOf(data) === "table") tell("queued", ++tablesQueued);
}

async function receive(detail) {
  const { message } = detail;
  const html = message.data;
  const region = regionOf(html);
  if (!region) return hear(JSON.parse(html));
  if (region === "table") tablesQueued--;
  if (!byId(region)) return void (detail.cancelled = true);
  message.region = region;
  message.data = JSON.stringify({ target: `#${region}`, content: html });
  detail.cancelled = (await preparations.get(region)?.(html)) === false;
}

function hear(said) {
  if ("now" in said) {
    // One that waited behind an animation may be from a socket that has died since.
    if (connection.socket.readyState === WebSocket.OPEN && !connection.abortController.signal.aborted) setOnline(true);
    tell("clock", said.now);
  }
  if (said.error) tell("refused", said);
  if (said.done) tell(`done:${said.done}`, said);
  if (said.error || said.done) tell("answered", said);
}

function setOnline(now) {
  byId("offline").hidden = now;
  document.body.dataset.socket = now ? "open" : "down";
  if (online !== now) tell((online = now) ? "online" : "offline");
}

function checkPulse() {
  if (Date.now() - heardAt > SILENCE_MS) startAgain();
}

/** A dead socket can take minutes to admit it, even when closed. Told that it has, hx-ws replaces it. */
function startAgain() {
  if (!connection?.socket || connection.abortController.signal.aborted) return;
  clearTimeout(connection.timer);
  connection.attempt = 0;
  connection.socket.dispatchEvent(new CloseEvent("close", { code: 1006 }));
  connection.abortController.abort();
  connection.socket.removeEventListener("message", noteArrival);
}

connect();
