// Pieces on their way from the last picture to the new one.

const HOP_MILLISECONDS = 190;
const SETTLING_MILLISECONDS = 110;

const placeOf = ({ x, y, size }) => ({ transform: `translate(${x}px, ${y}px) scale(${size})` });

/** Each piece's journey in a ply: its name at both ends, and the cells on the way. */
function journeysOf(effects) {
  const journeys = [];
  for (const { kind, piece, was = piece, origin, target } of effects) {
    if (kind !== "moved" && kind !== "changed") continue;
    let journey = journeys.findLast(({ last, cells }) => last === was && cells.at(-1) === origin);
    if (!journey) journeys.push((journey = { first: was, cells: [origin] }));
    journey.last = piece;
    if (kind === "moved") journey.cells.push(target);
  }
  return journeys;
}

/** Removes and returns the first of `pieces` that fits. */
function take(pieces, fits) {
  const index = pieces.findIndex(fits);
  return index < 0 ? null : pieces.splice(index, 1)[0];
}

/** Which piece became which, and by what cells; and those that only left or only came. */
function pairUp(before, after, effects) {
  const [gone, come, pairs] = [[...before], [], []];
  for (const to of after) {
    const from = take(gone, ({ cell, name }) => cell === to.cell && name === to.name);
    if (from) pairs.push({ from, to, via: [] });
    else come.push(to);
  }
  for (const { first, last, cells } of journeysOf(effects)) {
    const arrives = ({ cell, name }) => name === last && cell === cells.at(-1);
    // The last picture may have shown part of the journey, as an unfinished move.
    const leaves = ({ cell, name }) => (name === first || name === last) && cells.includes(cell);
    if (!come.some(arrives) || !gone.some(leaves)) continue;
    const [from, to] = [take(gone, leaves), take(come, arrives)];
    pairs.push({ from, to, via: cells.slice(cells.indexOf(from.cell) + 1, -1) });
  }
  // An undo and an unfinished move have no effects.
  const added = effects.filter(({ kind }) => kind === "added").map(({ target }) => target);
  for (const to of come.filter(({ cell }) => !added.includes(cell))) {
    const from = take(gone, ({ name }) => name === to.name);
    if (from) pairs.push({ from, to: take(come, (piece) => piece === to), via: [] });
  }
  return { pairs, gone, come };
}

function slide({ from, to, via }, cells, speed) {
  const stop = (name) => {
    const { x, y, width, height } = cells.get(name).node.firstElementChild.getBBox();
    return { x: x + width / 2, y: y + height / 2, size: to.size };
  };
  const duration = (SETTLING_MILLISECONDS + HOP_MILLISECONDS * Math.sqrt(via.length + 1)) * speed;
  const frames = [from, ...via.map(stop), to].map(placeOf);
  const { finished } = to.node.firstElementChild.animate(frames, {
    duration,
    easing: "ease-in-out",
  });
  if (from.cell === to.cell) return finished;
  const place = document.createComment("");
  to.node.before(place);
  to.node.parentNode.append(to.node);
  return finished.then(() => place.replaceWith(to.node));
}

/** Animates `after`, which is on the page. The promise settles when all is at rest. */
export function animatePieces(before, after, effects, speed) {
  const { pairs, gone, come } = pairUp(before.pieces, after.pieces, effects);
  const timing = {
    duration: (SETTLING_MILLISECONDS + HOP_MILLISECONDS) * speed,
    easing: "ease-in",
  };
  const leave = ({ node }) => {
    node.setAttribute("class", "ghost");
    after.layer.append(node);
    return node.animate({ opacity: [1, 0] }, timing).finished.then(() => node.remove());
  };
  const arrive = (piece) => {
    const frames = [
      { ...placeOf({ ...piece, size: piece.size * 1.3 }), opacity: 0 },
      placeOf(piece),
    ];
    return piece.node.firstElementChild.animate(frames, { ...timing, easing: "ease-out" }).finished;
  };
  const moved = pairs.filter(({ from, to }) => from.x !== to.x || from.y !== to.y);
  return Promise.allSettled([
    ...gone.map(leave),
    ...come.map(arrive),
    ...moved.map((pair) => slide(pair, after.cells, speed)),
  ]);
}

export function animateDice(dice, speed) {
  const tumble = (die, index) => {
    const frames = { rotate: [`${index % 2 ? 200 : -160}deg`, "0deg"], scale: [0.3, 1.15, 1] };
    return die.animate(frames, { duration: 380 * speed, easing: "ease-out" }).finished;
  };
  return Promise.allSettled(dice.map(tumble));
}
