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

/** Times each frame's callback, and the microtasks that it leaves, which is where Lit renders. */
export const FRAME_PROBE = `{
  const request = requestAnimationFrame;
  let scriptMs = [];
  let since = performance.now();
  window.requestAnimationFrame = (callback) => {
    let start;
    const id = request((now) => { start = performance.now(); callback(now); });
    request(() => start && scriptMs.push(performance.now() - start));
    return id;
  };
  window.takeFrames = () => {
    const taken = { scriptMs, elapsedMs: performance.now() - since };
    [scriptMs, since] = [[], performance.now()];
    return taken;
  };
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
