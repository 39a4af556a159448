"use strict";
const $ = id => document.getElementById(id);
const { cell, markup, patches, chapters, frames } = JSON.parse($("data").textContent);
$("data").remove();
const upright = matchMedia("(max-aspect-ratio: 1/1), (max-width: 600px)");
const sideways = matchMedia("(max-height: 480px)");
const isLesson = chapters[0].number !== null;
document.body.classList.toggle("lesson", isLesson);
chapters.forEach((chapter, at) => {
  chapter.last = (at + 1 < chapters.length ? chapters[at + 1].first : frames.positions.length) - 1;
});

// For each drawing, the patches of the frame `at`. A change is its own inverse, so it serves both ways.
const drawings = frames.changes.map(changes => ({ changes, at: -1, shown: new Set() }));
let page = 0, frame = 0, player = null, naming = null;

function patchesOf(drawing) {
  const flip = at => drawing.changes[at].forEach(patch => drawing.shown.delete(patch) || drawing.shown.add(patch));
  while (drawing.at < frame) flip(++drawing.at);
  while (drawing.at > frame) flip(drawing.at--);
  return Array.from(drawing.shown, patch => patches[patch]).sort((a, b) => a[3] - b[3] || a[1] - b[1] || a[0] - b[0]);
}

// The last frame of this page that is not past `position`.
function frameAt(position) {
  let at = chapters[page].first;
  while (at < chapters[page].last && frames.positions[at + 1] <= position) at++;
  return at;
}

// A button that is truly disabled would lose the keyboard's focus.
function disable(ids, isDisabled) {
  for (const id of ids) $(id).setAttribute("aria-disabled", isDisabled);
}

function show(wanted) {
  const chapter = chapters[page], which = Number(upright.matches || sideways.matches);
  frame = Math.max(chapter.first, Math.min(chapter.last, wanted));
  document.documentElement.className = upright.matches ? "narrow upright" : sideways.matches ? "narrow sideways" : "";
  for (const id of ["name", "facts", "badge", "number", "note"]) $(id).textContent = chapter[id];
  $("picture").setAttribute("viewBox", chapter.used[which].join(" "));
  $("picture").innerHTML = patchesOf(drawings[which])
    .map(([x, y, part]) => `<g transform="translate(${x * cell[0]} ${y * cell[1]})">${markup[part]}</g>`).join(" ");
  $("words").innerHTML = frames.words[frame].map(part => markup[part]).join("");
  $("status").innerHTML = `<b>${markup[frames.status[frame][0]]}</b><span>${markup[frames.status[frame][1]]}</span>`;
  Object.assign($("slider"), { max: chapter.last - chapter.first, value: frame - chapter.first });
  $("picture").setAttribute("aria-label", `${chapter.name}, ${chapter.badge}, ${$("status").textContent}`);
  disable(["first", "back"], frame === chapter.first);
  disable(["last", "forth"], frame === chapter.last);
  disable(["earlier"], page === 0);
  disable(["later"], page === chapters.length - 1);
  disable(["number"], frame === frameAt(chapter.opening));
}

function pause() {
  clearInterval(player);
  player = null;
  document.body.classList.remove("playing");
}

// The last pop and the verdict after it are two frames of one step.
function isLastPop(at) {
  return at < chapters[page].last && frames.positions[at] === frames.positions[at + 1];
}

function address() {
  return `#${isLesson ? `page=${page + 1}&` : ""}step=${frames.positions[frame]}${isLastPop(frame) ? "&show=pop" : ""}`;
}

// Browsers limit how often the address may change, so it follows a few times a second at most.
const ADDRESS_MILLISECONDS = 350;
function move(wanted) {
  show(wanted);
  if (naming !== null) return;
  naming = setTimeout(() => {
    naming = null;
    history.replaceState(null, "", address());
  }, ADDRESS_MILLISECONDS);
}

function go(wanted) {
  pause();
  move(wanted);
}

function play() {
  if (player !== null) return go(frame);
  if (frame === chapters[page].last) show(0);
  document.body.classList.add("playing");
  player = setInterval(() => (frame + 1 < chapters[page].last ? move : go)(frame + 1), 1000 / chapters[page].speed);
}

function turn(by) {
  if (!isLesson || !chapters[page + by]) return;
  page += by;
  go(frameAt(chapters[page].opening));
}

function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const step = wanted.get("step") === "end" ? Infinity : parseInt(wanted.get("step"), 10);
  page = Math.max(0, Math.min(chapters.length, parseInt(wanted.get("page"), 10) || 1) - 1);
  pause();
  clearTimeout(naming);
  naming = null;
  const at = frameAt(Number.isNaN(step) ? chapters[page].opening : step);
  show(wanted.get("show") === "pop" && isLastPop(at - 1) ? at - 1 : at);
}

const actions = {
  first: () => go(0), back: () => go(frame - 1), play, forth: () => go(frame + 1), last: () => go(Infinity),
  earlier: () => turn(-1), number: () => turn(0), later: () => turn(1),
};
for (const id in actions) {
  $(id).onclick = event => {
    // After a click, Space must play, and not press the same button again.
    if (event.detail > 0) $(id).blur();
    actions[id]();
  };
}
$("slider").oninput = () => go(chapters[page].first + Number($("slider").value));

// A presenter's remote sends PageDown and PageUp.
const keys = {
  ArrowRight: "forth", ArrowLeft: "back", Home: "first", End: "last", " ": "play", Enter: "later", Backspace: "earlier",
  PageDown: isLesson ? "later" : "forth", PageUp: isLesson ? "earlier" : "back",
};
addEventListener("keydown", event => {
  const pressesButton = event.target.tagName === "BUTTON" && [" ", "Enter"].includes(event.key);
  if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[keys[event.key]]();
});

// Two fingers zoom, and one finger then moves the zoomed page about.
const LEAST_SWIPE = 40;
let touch = null;
$("stage").addEventListener("touchstart", event => { touch = event.touches.length === 1 ? event.touches[0] : null; }, { passive: true });
$("stage").addEventListener("touchend", event => {
  if (!touch || (window.visualViewport && visualViewport.scale > 1.05)) return;
  const across = event.changedTouches[0].clientX - touch.clientX, down = event.changedTouches[0].clientY - touch.clientY;
  if (Math.abs(across) > Math.max(LEAST_SWIPE, Math.abs(down))) go(frame - Math.sign(across));
});

for (const shape of [upright, sideways]) shape.addListener(() => show(frame));
addEventListener("hashchange", followAddress);
followAddress();
