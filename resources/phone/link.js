// The connection to the GM's computer, which mends itself. Nothing waits here to be sent.

const HELLO = { 404: "outdated", 429: "barred", 503: "full" };
// Milliseconds. A wrong key counts against the address, so those are tried again seldom.
const PAUSE = { outdated: 20000, barred: 20000, full: 4000 };
const BACK_OFF = [100, 400, 1000, 2000];
const QUIET = 5000;
const PATIENCE = 6000;
const PATIENCE_ON_WAKING = 1200;
const MOST_A_SECOND = 8;

let hear, tell;
let attempt = null; // the connection that is being made or used
let status = "connecting";
let failures = 0;
let triedAt = -Infinity;
let pingedAt = -Infinity;
let sentAt = [];
let timer;

export function start(onMessage, onStatus) {
  hear = onMessage;
  tell = onStatus;
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("pageshow", (event) => event.persisted && wake());
  for (const name of ["online", "offline", "focus"]) window.addEventListener(name, wake);
  connect();
}

/** Whether it went. */
export function send(tap) {
  const now = performance.now();
  sentAt = sentAt.filter((at) => now - at < 1000);
  if (status !== "open" || sentAt.length >= MOST_A_SECOND) return false;
  sentAt.push(now);
  attempt.socket.send(JSON.stringify(tap));
  return true;
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function abandon() {
  attempt?.hello.abort();
  attempt?.socket?.close();
  attempt = null;
}

async function connect() {
  abandon();
  const mine = (attempt = { hello: new AbortController() });
  triedAt = Date.now();
  after(PATIENCE, lose);
  const options = { method: "POST", cache: "no-store", signal: mine.hello.signal };
  const reply = await fetch("hello", options).catch(() => null);
  if (attempt !== mine) return;
  if (!reply?.ok) return lose(HELLO[reply?.status]);
  mine.socket = new WebSocket(new URL("ws", location.href).href.replace("http", "ws"));
  mine.socket.onclose = () => attempt === mine && lose();
  mine.socket.onmessage = (event) => attempt === mine && receive(JSON.parse(event.data));
}

function receive(message) {
  after(QUIET, () => ping(PATIENCE));
  // Only a connection that lasts clears the count, so that one turned away at once backs off.
  if (Date.now() - triedAt > QUIET / 2) failures = 0;
  if (message.type === "page" && status !== "open") tell((status = "open"));
  hear(message);
}

function ping(patience) {
  pingedAt = Date.now();
  if (send({ type: "ping" })) after(patience, lose);
  else after(1000, status === "open" ? () => ping(patience) : lose);
}

function lose(why = "offline") {
  abandon();
  tell((status = why));
  const pause = PAUSE[why] || BACK_OFF[Math.min(failures++, BACK_OFF.length - 1)];
  after(pause, () => document.hidden || connect());
}

// A phone that has slept cannot tell whether its socket is still alive.
function wake() {
  if (document.hidden || status === "connecting") return;
  if (status === "open") {
    failures = 0;
    if (Math.abs(Date.now() - pingedAt) > PATIENCE_ON_WAKING) ping(PATIENCE_ON_WAKING);
    return;
  }
  const wait = (PAUSE[status] || 300) - Math.abs(Date.now() - triedAt);
  if (wait <= 0) connect();
  else if (!attempt) after(wait, connect);
}
