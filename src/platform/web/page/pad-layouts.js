// Reads any gamepad as the standard one. A browser that does not know a gamepad passes on its
// buttons and axes in the driver's order, and then the layout is guessed from how many there are.

/** @typedef {{buttons: number[], axes: number[]}} State */

const NONE = -1;
const [LEFT_TRIGGER, RIGHT_TRIGGER, UP] = [6, 7, 12];

// Where to find the standard A, B, X, Y, LB, RB, LT, RT, Back, Start and the two sticks' buttons.
const USUAL = { buttons: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], aim: [], triggers: [] };

/** @type {Record<string, {buttons: number[], aim: number[], triggers: number[]}>} */
const LINUX = {
  // Xbox by cable, Xbox by Bluetooth, and PlayStation.
  '11 buttons, 8 axes': {
    buttons: [0, 1, 2, 3, 4, 5, NONE, NONE, 6, 7, 9, 10],
    aim: [3, 4],
    triggers: [2, 5],
  },
  '15 buttons, 8 axes': {
    buttons: [0, 1, 3, 4, 6, 7, NONE, NONE, 10, 11, 13, 14],
    aim: [2, 3],
    triggers: [5, 4],
  },
  '13 buttons, 8 axes': {
    buttons: [0, 1, 3, 2, 4, 5, 6, 7, 8, 9, 11, 12],
    aim: [3, 4],
    triggers: [],
  },
};

/**
 * Gives a function that reads the d-pad as x and y. That is either a hat, which is one axis that
 * rests beyond 1 and goes clockwise from -1 for up; or the last two axes, if they are always whole.
 * @returns {(axes: readonly number[]) => number[]}
 */
function dpadReader() {
  let hat = NONE;
  let whole = true;
  return (axes) => {
    if (hat === NONE) hat = axes.findIndex((travel) => travel > 1.1);
    if (hat !== NONE) {
      const angle = ((axes[hat] + 1) * 7 * Math.PI) / 8;
      return axes[hat] > 1.1 ? [0, 0] : [Math.sin(angle), -Math.cos(angle)];
    }
    whole &&= axes.length >= 4 && axes.slice(-2).every(Number.isInteger);
    return whole ? axes.slice(-2) : [0, 0];
  };
}

/**
 * A trigger or a throttle rests at one end of its axis. So that it is not taken for a stick that is
 * held for ever, an axis counts only once it has been seen in the middle.
 * @returns {(axes: readonly number[]) => number[]}
 */
function stickReader() {
  const centred = new Set();
  return (axes) =>
    axes.map((travel, axis) => {
      if (Math.abs(travel) < 0.2 || travel > 1.1) centred.add(axis);
      return centred.has(axis) ? travel : 0;
    });
}

/** @type {(pad: Gamepad) => (now: Gamepad) => State} */
export function layoutOf(pad) {
  if (pad.mapping === 'standard') {
    return ({ buttons, axes }) => ({ buttons: buttons.map(({ value }) => value), axes: [...axes] });
  }
  const layout = LINUX[`${pad.buttons.length} buttons, ${pad.axes.length} axes`] ?? USUAL;
  const [readSticks, readDpad] = [stickReader(), dpadReader()];
  return (now) => {
    const sticks = readSticks(now.axes);
    const buttons = layout.buttons.map((button) => now.buttons[button]?.value ?? 0);
    layout.triggers.forEach((axis, side) => {
      const travel = now.axes[axis]; // exactly 0 until it is first moved
      buttons[side ? RIGHT_TRIGGER : LEFT_TRIGGER] = travel && (travel + 1) / 2;
    });
    const [x, y] = readDpad(sticks);
    [-y, y, -x, x].forEach((travel, way) => (buttons[UP + way] = Number(travel > 0.5)));
    return { buttons, axes: [0, 1, ...layout.aim].map((axis) => sticks[axis] ?? 0) };
  };
}
