// Live updates, taps that count once, and the map under a thumb. The pages work without it, as plain forms.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const parse = (html) => new DOMParser().parseFromString(html, "text/html");

// Redrawing

const asSent = new WeakMap(); // each part's HTML as it came from the laptop
const inUse = new WeakSet(); // the parts whose form the player has begun to fill in

function adopt(part) {
  asSent.set(part, part.outerHTML);
}

function replace(old, fresh) {
  const sameQuestion = old.dataset.asks === fresh.dataset.asks;
  const opened = sameQuestion ? all("details[open]", old).map((details) => details.id) : [];
  const focused = old.contains(document.activeElement) && document.activeElement.value;
  old.replaceWith(fresh);
  all("details", fresh).forEach((details) => (details.open = opened.includes(details.id)));
  all("button", fresh).find((button) => button.value === focused)?.focus({ preventScroll: true });
}

function redraw(html) {
  const page = parse(html);
  const [old, fresh] = [document, page].map((root) => all("[data-part]", root));
  fresh.forEach(adopt);
  document.title = page.title;
  if (old.map((part) => part.id).join() !== fresh.map((part) => part.id).join()) {
    replace(byId("page"), page.getElementById("page"));
  } else {
    old.forEach((part, index) => {
      const isKept = inUse.has(part) && part.dataset.asks && part.dataset.asks === fresh[index].dataset.asks;
      if (!isKept && asSent.get(part) !== asSent.get(fresh[index])) replace(part, fresh[index]);
    });
  }
  drawMaps();
  tick();
}

// The players' clock. A page is always a little old, so the best guess at the laptop's time is the latest.

let laptopAhead = -Infinity;
let ticking;

function tick() {
  clearTimeout(ticking);
  const face = document.querySelector("[data-ends]");
  if (!face) return;
  const now = Date.now() / 1000;
  laptopAhead = Math.max(laptopAhead, face.closest("[data-now]").dataset.now - now);
  const left = Math.ceil(face.dataset.ends - now - laptopAhead);
  const seconds = Math.abs(left);
  face.textContent = `${left < 0 ? "-" : ""}${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  if (left <= 0 && !face.parentNode.matches(".late")) navigator.vibrate?.(400);
  face.parentNode.classList.toggle("late", left <= 0);
  ticking = setTimeout(tick, 250);
}

// The stream. A phone may drop it in silence, so it is closed while hidden and reopened if it goes quiet.

const SILENCE_MS = 25000;
let stream, retry, latest;

function listen() {
  stream?.close();
  clearTimeout(retry);
  if (document.hidden || !("live" in byId("page").dataset)) return;
  const lost = (wait) => {
    byId("offline").hidden = false;
    stream.close();
    clearTimeout(retry);
    retry = setTimeout(listen, wait);
  };
  const heard = () => {
    byId("offline").hidden = true;
    clearTimeout(retry);
    retry = setTimeout(lost, SILENCE_MS, 0);
  };
  const lines = []; // each event brings those that have changed
  stream = new EventSource(location.href);
  retry = setTimeout(lost, 5000, 0);
  stream.onerror = () => lost(1500);
  stream.addEventListener("alive", heard);
  stream.onmessage = (event) => {
    heard();
    const [length, changed] = JSON.parse(event.data);
    Object.assign(lines, changed, { length });
    redraw((latest = lines.join("\n")));
  };
}

// Taps. They go one at a time, each with an id, so that sending one again cannot count it twice.

let queue = Promise.resolve();
let unsent;

function post(url, body, id, seconds) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), seconds * 1000);
  return fetch(url, { method: "POST", body, headers: { "X-Tap": id }, signal: abort.signal });
}

async function send(tap) {
  const before = latest;
  let response, text;
  byId("refused").hidden = true;
  byId("page").setAttribute("aria-busy", "true");
  try {
    response = await post(tap.url, tap.body, tap.id, tap.body instanceof FormData ? 60 : 10);
    text = await response.text();
  } catch {
    unsent = tap;
    byId("unsent").hidden = false;
    return;
  } finally {
    byId("page").removeAttribute("aria-busy");
  }
  if (unsent?.id === tap.id) unsent = undefined;
  byId("unsent").hidden = !unsent;
  if (!response.ok) {
    byId("refused").firstChild.textContent = text;
    byId("refused").hidden = false;
  } else if (response.redirected && response.url !== location.href) {
    location.assign(response.url);
  } else {
    const asked = byId("prompt")?.dataset.asks;
    if (tap.part) inUse.delete(tap.part);
    // If the stream has spoken meanwhile, it may be ahead of this answer.
    redraw(latest === before ? text : latest);
    if (tap.asked !== undefined && (tap.asked !== asked || asked !== byId("prompt")?.dataset.asks)) scrollTo(0, 0);
  }
}

function enqueue(tap) {
  queue = queue.then(() => send(tap));
}

addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if ("plain" in form.dataset) return;
  event.preventDefault();
  const fields = new FormData(form);
  if (button?.name) fields.append(button.name, button.value);
  const meaning = `${form.action} ${JSON.stringify([...fields].filter(([name]) => name !== "at"))}`;
  enqueue({
    meaning,
    id: unsent?.meaning === meaning ? unsent.id : crypto.getRandomValues(new Uint32Array(3)).join("-"),
    url: form.action,
    body: form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields),
    part: form.closest("[data-part]"),
    asked: byId("prompt")?.dataset.asks,
  });
});

// The map. Picked markers get a ring, and markers being placed are drawn where their fields say.

function shape(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
  element.append(...children);
  return element;
}

function mapIn(root) {
  const field = root.querySelector(".field");
  const svg = field.querySelector("svg");
  const { width, depth } = field.dataset;
  const scale = svg.querySelector(".table").getAttribute("width") / width;
  const within = (distance, most) => Math.min(most, Math.max(0, Math.round(distance * 2) / 2));
  return {
    svg,
    reach: 40 / scale,
    at: (x, y) => `translate(${x * scale} ${(depth - y) * scale})`,
    under(event) {
      const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
      return [within(point.x / scale, width), within(depth - point.y / scale, depth)];
    },
  };
}

const fieldsOf = (choice) => ["x", "y"].map((axis) => choice.form.elements[`${axis}:${choice.value}`]);

function drawMaps() {
  all(".ring, .pin").forEach((mark) => mark.remove());
  const ring = (root, x, y) => {
    const map = mapIn(root);
    map.svg.append(shape("circle", { class: "ring", r: 17, transform: map.at(x, y) }));
  };
  all("[data-marks]").forEach((root) => JSON.parse(root.dataset.marks).forEach(([x, y]) => ring(root, x, y)));
  for (const input of all("[data-x]:checked")) {
    if (input.form.querySelector(".field")) ring(input.form, input.dataset.x, input.dataset.y);
  }
  for (const choice of all("[name=placing]")) {
    const map = mapIn(choice.form);
    const transform = map.at(...fieldsOf(choice).map((field) => +field.value.replace(",", ".") || 0));
    const pin = { class: choice.checked ? "pin chosen" : "pin", transform };
    map.svg.append(shape("g", pin, shape("circle", { r: 13 }), shape("text", {}, choice.value)));
  }
}

function touchMap(form, event) {
  const map = mapIn(form);
  const [x, y] = map.under(event);
  const choices = all("[name=placing]", form);
  const chosen = choices.findIndex((choice) => choice.checked);
  if (chosen >= 0) {
    const [west, south] = fieldsOf(choices[chosen]);
    [west.value, south.value] = [x, y];
    choices[(chosen + 1) % choices.length].click();
    return edited(form);
  }
  const distance = (input) => Math.hypot(input.dataset.x - x, input.dataset.y - y);
  const [nearest] = all("[data-x]", form).sort((one, other) => distance(one) - distance(other));
  if (nearest && distance(nearest) < map.reach) nearest.click();
}

let reviewing;

function edited(form) {
  inUse.add(form.closest("[data-part]") ?? form);
  drawMaps();
  const output = form.querySelector("output");
  if (!output) return;
  clearTimeout(reviewing);
  reviewing = setTimeout(async () => {
    const fields = new URLSearchParams(new FormData(form));
    const review = await post(form.dataset.review, fields, "review", 5).catch(() => undefined);
    // A refusal is plain text, and may quote what was typed.
    output[review?.ok ? "innerHTML" : "textContent"] = (await review?.text()) ?? "";
  }, 100);
}

// Offers, such as the quartermaster's

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function search(offers, typed) {
  const words = folded(typed).split(" ");
  for (const offer of offers.children) offer.hidden = !words.every((word) => folded(offer.textContent).includes(word));
}

function take(offer) {
  for (const [id, value] of Object.entries(JSON.parse(offer.dataset.fills))) {
    offer.form.elements[`field:${id}`].value = typeof value === "boolean" ? (value ? "yes" : "no") : (value ?? "");
  }
  all("[data-fills]", offer.form).forEach((each) => (each.hidden = true));
  edited(offer.form);
}

addEventListener("input", ({ target }) => {
  const next = target.parentNode.nextElementSibling;
  if (next?.matches(".offers")) search(next, target.value);
  edited(target.form);
});

addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest("form figure > svg")) touchMap(target.closest("form"), event);
  if (target.matches("[data-fills]")) take(target);
  if (target.id === "resend") enqueue(unsent);
  if (target.matches("[data-dismiss]")) {
    target.parentNode.hidden = true;
    if (target.parentNode.id === "unsent") unsent = undefined;
  }
  if (target.matches("[data-step]")) {
    const input = target.parentNode.querySelector("input");
    const stepped = +input.value + +target.dataset.step;
    input.value = Math.min(input.max || Infinity, Math.max(input.min || -Infinity, stepped));
    edited(input.form);
  }
});

document.addEventListener("visibilitychange", () => {
  all("[data-secret]").forEach((details) => (details.open = false));
  listen();
});
addEventListener("pagehide", () => stream?.close());
addEventListener("pageshow", listen);
addEventListener("online", listen);

all("[data-part]").forEach(adopt);
document.documentElement.classList.add("script");
tick();
drawMaps();
