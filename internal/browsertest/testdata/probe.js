// Added to every page under test. It only looks: the tests act through the mouse, the keyboard and touches.
window.probe = {
  scope: () => document.querySelector('dialog[open]') ?? document.body,
  squeeze: (words) => (words ?? '').replace(/\s+/g, ' ').trim(),
  frame: () => new Promise((resolve) => requestAnimationFrame(resolve)),

  /** Whether the page shows these words, in any letter case. */
  shows(words, selector) {
    const roots = [...document.querySelectorAll(selector)];
    return roots.some((root) => this.squeeze(root.innerText).toLowerCase().includes(words.toLowerCase()));
  },

  /** The usable control with this label, or failing that the first whose label holds it. */
  control(label, kinds) {
    const usable = [...this.scope().querySelectorAll(kinds)].filter((one) => !one.disabled && one.checkVisibility());
    const name = (one) => this.squeeze(one.getAttribute('aria-label') ?? (one.labels?.[0] ?? one).innerText);
    return usable.find((one) => name(one) === label) ?? usable.find((one) => name(one).includes(label));
  },

  /** The labels of the controls that are in the window without scrolling. */
  controlsInView() {
    const inView = (one) => {
      const box = one.getBoundingClientRect();
      return one.checkVisibility() && one.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
    };
    const controls = [...document.querySelectorAll('button, a, summary, input, select')].filter(inView);
    return controls.map((one) => this.squeeze(one.getAttribute('aria-label') ?? one.innerText));
  },

  /** Where to press a control, once it has stopped moving and nothing covers it. */
  async aim(label, kinds) {
    const target = this.control(label, kinds);
    if (!target) return null;
    target.scrollIntoView({ block: 'nearest' });
    const before = target.getBoundingClientRect();
    await this.frame();
    const box = target.getBoundingClientRect();
    const middle = { x: box.left + box.width / 2, y: box.top + box.height / 2 };
    if (location.pathname === '/' && (await import('/static/table/taps.js')).isEcho(middle)) return null;
    const steady = box.top === before.top && box.left === before.left;
    return steady && target.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
  },

  /** Where a point of the table is in the window. */
  async onScreen(point) {
    const { stage } = await import(location.pathname === '/' ? '/static/table/board.js' : `/static${location.pathname}/main.js`);
    await this.frame();
    return this.inWindow(stage.toScreen(point, point.z));
  },

  /** Where a pixel of the camera's picture is in the window. */
  async inPicture([x, y]) {
    const { stage } = await import('/static/table/board.js');
    await this.frame();
    return this.inWindow(stage.viewport.toScreen({ x, y }));
  },

  inWindow(at) {
    const box = document.getElementById('stage').getBoundingClientRect();
    return at && { x: box.left + at.x, y: box.top + at.y };
  },

  /** Whether anything is drawn on the table within a few pixels of a place in the window. */
  inked({ x, y }) {
    const canvas = document.querySelector('.stage-marks');
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    const patch = canvas.getContext('2d').getImageData((x - box.left) * scale - 2, (y - box.top) * scale - 2, 5, 5);
    return patch.data.some((level, index) => index % 4 === 3 && level > 128);
  },
};
