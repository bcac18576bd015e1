// What the `frames` benchmark runs inside pages. These are text, so that no compiler's helper gets into them.

/** Five circles on a canvas the size of the maze's. */
export const CONTROL_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin:0;background:#0f0b21"><canvas width="1158" height="1282" style="width:386px"></canvas>
<script>
  const pen = document.querySelector('canvas').getContext('2d');
  requestAnimationFrame(function draw(now) {
    requestAnimationFrame(draw);
    pen.clearRect(0, 0, 1158, 1282);
    pen.fillStyle = '#ffc933';
    for (let circle = 1; circle <= 5; circle++) {
      pen.beginPath();
      pen.arc((now / 4 * circle) % 1158, circle * 200, 36, 0, 2 * Math.PI);
      pen.fill();
    }
  });
</script>`;

/**
 * Times each frame's callback, and the microtasks that it leaves, which is where Lit renders. Frames come only
 * during `runFrames(ms)`, and the page's clock stands still in between.
 */
export const FRAME_PROBE = `{
  const request = requestAnimationFrame;
  let [held, isRunning, scriptMs] = [undefined, false, []];
  let [lastNow, skippedMs, isResuming] = [0, 0, false];
  window.requestAnimationFrame = (callback) => {
    if (!isRunning) return (held = callback), -1;
    let start;
    const id = request((now) => {
      if (isResuming) [skippedMs, isResuming] = [now - lastNow - 1000 / 60, false];
      lastNow = now - skippedMs;
      start = performance.now();
      callback(lastNow);
    });
    request(() => start && scriptMs.push(performance.now() - start));
    return id;
  };
  window.runFrames = (ms) => new Promise((resolve) => {
    const firstNow = lastNow + 1000 / 60;
    [scriptMs, isRunning, isResuming] = [[], true, true];
    requestAnimationFrame(held);
    setTimeout(() => {
      isRunning = false;
      const elapsedMs = lastNow - firstNow;
      // The frame that is already asked for is not counted. It leaves its successor held.
      const timed = [...scriptMs];
      request(() => resolve({ scriptMs: timed, elapsedMs }));
    }, ms);
  });
}`;

/** Thirty frames of a 60 Hz screen in each real one. */
export const HURRIED_CLOCK = `{
  const request = requestAnimationFrame;
  const waiting = new Map();
  let [lastId, now] = [0, 0];
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  request(async function hurry() {
    request(hurry);
    for (let frame = 0; frame < 30; frame++) {
      const due = [...waiting.values()];
      waiting.clear();
      now += 1000 / 60;
      for (const callback of due) await callback(now);
    }
  });
}`;

/** Presses a random arrow three times a second, and Play whenever there is no game. */
export const RESTLESS_PLAYER = `{
  window.framesPlayed = 0;
  const draw = customElements.get('maze-view').prototype.draw;
  customElements.get('maze-view').prototype.draw = function (...args) {
    if (++framesPlayed % 20 === 0) setTimeout(turn);
    draw.apply(this, args);
  };
  const turn = () => {
    const code = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'][Math.floor(Math.random() * 4)];
    dispatchEvent(new KeyboardEvent('keydown', { code }));
  };
  setInterval(() => document.querySelector('play-page .primary')?.click(), 250);
}`;

/** Every id and seed is this one, so that each sample is of the very same game. */
export const FIXED_ID = '07'.repeat(16);
export const FIXED_CHANCE = 'crypto.getRandomValues = (bytes) => bytes.fill(7);';

/**
 * Plays the direction given for each tick. A key cannot be timed to a tick, so the match is
 * steered directly. Each turn is then pressed as well, which changes nothing but costs what a key costs.
 */
export const practisedPlayer = (inputs: (number | null)[]) => `{
  const inputs = ${JSON.stringify(inputs)};
  const { match } = document.querySelector('game-screen');
  const { game } = match.scene;
  const tick = match.tick.bind(match);
  const press = () => {
    const code = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'][match.bufferedTurn];
    dispatchEvent(new KeyboardEvent('keydown', { code }));
  };
  match.tick = (...args) => {
    const input = inputs[game.tick] ?? match.bufferedTurn;
    if (input !== match.bufferedTurn) match.steer(input), setTimeout(press);
    return tick(...args);
  };
  window.readGame = () => ({ tick: game.tick, score: game.score, hasRival: Boolean(match.rivalScene) });
}`;

/** `isSounding()` says whether the page has an audio context that runs. */
export const SOUND_PROBE = `{
  let audio;
  window.AudioContext = class extends AudioContext { constructor() { super(); audio = this; } };
  window.isSounding = () => audio?.state === 'running';
}`;
