"use strict";

const byId = (id) => document.getElementById(id);
const trace = JSON.parse(byId("trace").textContent);
const n = trace.n;

// The three lines through a square, in the order of a refusal's holders.
const LINES = [
  { list: "held-columns", value: (row, col) => col, words: (value) => `column ${value}` },
  { list: "held-falling", value: (row, col) => row - col, words: (value) => `the \\ diagonal row - col = ${value}` },
  { list: "held-rising", value: (row, col) => row + col, words: (value) => `the / diagonal row + col = ${value}` },
];

const commas = (number) => number.toLocaleString("en");
const countOf = (number, noun) => `${commas(number)} ${noun}${number === 1 ? "" : "s"}`;

function draw(parent, name, attributes, text = "") {
  const element = document.createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return parent.appendChild(element);
}

// Replays the steps once. Frame i is the state after i steps, so any step can be shown at once.
function replay() {
  const root = { row: -1, queens: [], children: [], placedAt: 0 };
  const nodes = [root];
  const frames = [{ kind: "start", node: root, found: 0, holders: [] }];
  let node = root;
  let found = 0;
  for (const [kind, row, col, ...holders] of trace.steps) {
    if (kind === "place") {
      node = { row, col, parent: node, queens: [...node.queens, col], children: [], placedAt: frames.length };
      node.parent.children.push(node);
      nodes.push(node);
    } else if (kind === "undo") {
      node.undoneAt = frames.length;
      node = node.parent;
    } else if (kind === "solution") {
      node.solved = true;
      found += 1;
    }
    frames.push({ kind, row, col, holders, node, found });
  }
  return { nodes, frames };
}

const { nodes, frames } = replay();
const lastPosition = frames.length - 1;
const isCut = lastPosition < trace.wholeLength;

// The queens that refuse the frame's square, each with the line they share.
function attackers({ holders, node }) {
  return holders.flatMap((row, index) => (row < 0 ? [] : [{ row, col: node.queens[row], line: LINES[index] }]));
}

function describe(frame, previous) {
  const { kind, row, col } = frame;
  const square = `(${row},${col})`;
  if (kind === "start") return "The board is empty. The search fills one row at a time, trying each column from the left.";
  if (kind === "solution") return `Solution ${frame.found}: columns ${frame.node.queens.join(", ")}. Record a copy of the board.`;
  if (kind === "place") {
    return `Place a queen on ${square}: column ${col}, row - col = ${row - col} and row + col = ${row + col} are all free.`;
  }
  if (kind === "undo") {
    const why = previous.kind === "solution" ? "The board is recorded" : `Row ${row + 1} has no column left to try`;
    return `Undo ${square}. ${why}, so the queen comes off and frees her column and diagonals.`;
  }
  const reasons = attackers(frame).map(
    (queen) => `the queen on (${queen.row},${queen.col}) holds ${queen.line.words(queen.line.value(row, col))}`);
  return `${square} is refused: ${reasons.join(", and ")}.`;
}

const BOARD = { size: 330, margin: 22 };
const CROWN = "M-30 14 -37-22 -16-4 0-32 16-4 37-22 30 14Z M-30 20H30V30H-30Z"; // In a square of side 100.

function drawBoard(frame) {
  const board = byId("board");
  const side = BOARD.size / n;
  const corner = (index) => BOARD.margin + index * side;
  const centre = (index) => corner(index + 0.5);
  const square = (row, col, look, inset = 0) => draw(board, "rect", {
    x: corner(col) + inset, y: corner(row) + inset, width: side - 2 * inset, height: side - 2 * inset, class: look,
  });
  const crown = (row, col, look) => draw(board, "path", {
    d: CROWN, transform: `translate(${centre(col)} ${centre(row)}) scale(${side / 115})`, class: look,
    "data-square": `${row},${col}`,
  });
  const queens = frame.node.queens;
  const isAttacked = (row, col) =>
    queens.some((queenCol, queenRow) => LINES.some((line) => line.value(queenRow, queenCol) === line.value(row, col)));

  board.replaceChildren();
  board.setAttribute("viewBox", `0 0 ${corner(n)} ${corner(n)}`);
  for (let row = 0; row < n; row++) {
    draw(board, "text", { x: BOARD.margin / 2, y: centre(row), class: "label" }, row);
    draw(board, "text", { x: centre(row), y: BOARD.margin / 2, class: "label" }, row);
    for (let col = 0; col < n; col++) {
      square(row, col, (row + col) % 2 ? "dark" : "light");
      if (row >= queens.length && isAttacked(row, col)) {
        draw(board, "circle", { cx: centre(col), cy: centre(row), r: 3, class: "attacked" });
      }
    }
  }
  for (const queen of attackers(frame)) {
    draw(board, "line", {
      x1: centre(queen.col), y1: centre(queen.row), x2: centre(frame.col), y2: centre(frame.row), class: "attack",
    });
  }
  queens.forEach((col, row) => crown(row, col, "queen"));
  if (frame.kind === "refuse" || frame.kind === "undo") crown(frame.row, frame.col, "queen ghost");
  if (frame.kind !== "start" && frame.kind !== "solution") square(frame.row, frame.col, "focus", 2);
}

function listHeldLines(frame) {
  LINES.forEach((line, index) => {
    const values = frame.node.queens.map((col, row) => {
      const value = document.createElement(frame.holders[index] === row ? "mark" : "span");
      value.textContent = line.value(row, col);
      return value;
    });
    byId(line.list).replaceChildren(...(values.length ? values.flatMap((value) => [", ", value]).slice(1) : ["none"]));
  });
}

// Leaves stand side by side in the order of the search, and a parent above the middle of its children.
function buildTree() {
  const radius = 11;
  const leaves = nodes.filter((node) => node.children.length === 0);
  const spacing = Math.max(26, Math.min(80, 700 / leaves.length));
  const levelHeight = Math.min(80, 385 / n);
  leaves.forEach((leaf, index) => { leaf.x = 10 + (index + 0.5) * spacing; });
  const tree = byId("tree");
  tree.setAttribute("width", 20 + leaves.length * spacing);
  tree.setAttribute("height", 60 + n * levelHeight);
  const yOf = (node) => 22 + (node.row + 1) * levelHeight;

  const childrenFirst = [...nodes].reverse();
  for (const node of childrenFirst) node.x ??= (node.children[0].x + node.children.at(-1).x) / 2;
  for (const node of childrenFirst) {
    const { x, parent } = node;
    const y = yOf(node);
    node.element = draw(tree, "g", {});
    node.element.addEventListener("click", () => jumpTo(node.placedAt));
    if (parent) draw(node.element, "line", { x1: parent.x, y1: yOf(parent), x2: x, y2: y });
    draw(node.element, "circle", { cx: x, cy: y, r: parent ? radius : radius / 2 });
    if (parent) draw(node.element, "text", { x, y, class: "column" }, node.col);
    if (node.children.length === 0) {
      const look = node.solved ? "solved" : "dead-end";
      draw(node.element, "text", { x, y: y + 2 * radius, class: `outcome ${look}` }, node.solved ? "\u2713" : "\u2717");
    }
  }
}

function updateTree() {
  for (const node of nodes) {
    const look = position < node.placedAt ? "ahead" : position >= node.undoneAt ? "undone" : "on-board";
    if (node.look !== look) node.element.setAttribute("class", look);
    node.look = look;
  }
  // Follow the newest placement. Its ancestors may be far to the side in a wide tree.
  const { x } = nodes.findLast((node) => node.placedAt <= Math.max(position, 1));
  const view = byId("tree-view");
  const offset = x - view.scrollLeft;
  if (offset < 40 || offset > view.clientWidth - 40) view.scrollLeft = x - view.clientWidth / 2;
}

let position = 0;
let timer = null;

const nextSolution = () => frames.findIndex((frame, index) => index > position && frame.kind === "solution");

function show(wanted) {
  position = Math.max(0, Math.min(lastPosition, wanted));
  const frame = frames[position];
  const atEnd = position === lastPosition;
  const ending = isCut ? " The trace stops here; the search goes on." : " The search is over.";
  document.body.dataset.kind = frame.kind;
  byId("message").textContent = describe(frame, frames[position - 1]) + (atEnd ? ending : "");
  byId("counter").textContent = `Step ${commas(position)} of ${commas(lastPosition)}`;
  byId("found").textContent = `${frame.found} of ${trace.solutions}`;
  byId("position").value = position;
  // Not `disabled`, which would take the keyboard's focus away.
  const idle = { first: position === 0, back: position === 0, next: atEnd, last: atEnd, solution: nextSolution() < 0 };
  for (const [id, isIdle] of Object.entries(idle)) byId(id).setAttribute("aria-disabled", isIdle);
  drawBoard(frame);
  listHeldLines(frame);
  updateTree();
  if (atEnd) pause();
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
  byId("message").setAttribute("aria-live", "polite");
}

function play() {
  pause();
  if (position === lastPosition) show(0);
  const stepsPerSecond = Number(byId("speed").value);
  const stride = Math.ceil(stepsPerSecond / 30);
  timer = setInterval(() => show(position + stride), (1000 * stride) / stepsPerSecond);
  byId("play").textContent = "Pause";
  byId("message").setAttribute("aria-live", "off");
}

function jumpTo(wanted) {
  pause();
  show(wanted);
}

const ACTIONS = {
  first: () => jumpTo(0),
  back: () => jumpTo(position - 1),
  play: () => (timer === null ? play() : pause()),
  next: () => jumpTo(position + 1),
  solution: () => jumpTo(Math.max(position, nextSolution())),
  last: () => jumpTo(lastPosition),
};
const KEYS = { Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "next", s: "solution", S: "solution", End: "last" };

for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);
document.addEventListener("keydown", (event) => {
  const isForBrowser = event.ctrlKey || event.metaKey || event.altKey || event.target === byId("speed");
  if (isForBrowser || !(event.key in KEYS)) return;
  event.preventDefault();
  ACTIONS[KEYS[event.key]]();
});
// Some browsers press the focused button when Space is let go, whatever became of the key going down.
document.addEventListener("keyup", (event) => {
  if (event.key === " " && event.target instanceof HTMLButtonElement) event.preventDefault();
});
byId("speed").addEventListener("change", () => timer !== null && play());
byId("position").addEventListener("input", (event) => jumpTo(Number(event.target.value)));

byId("position").max = lastPosition;
byId("totals").textContent =
  `${countOf(trace.tries, "square")} tried, ${countOf(trace.placements, "queen")} placed, ` +
  `${countOf(trace.solutions, "solution")}.` +
  (isCut ? ` This page holds the first ${commas(lastPosition)} of ${commas(trace.wholeLength)} steps.` : "");
buildTree();
show(0);
