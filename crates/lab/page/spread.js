// Two searches spreading over one maze. A frame is the same number of expansions in both.
{
  const { width, walls, ends, expansions_a_frame, panels } = scene;
  const height = walls.length / width;
  const size = Math.max(3, Math.floor(1100 / Math.max(width, height)));
  const framesOf = (panel) => Math.ceil(panel.expanded / expansions_a_frame);
  const last = Math.max(...panels.map(framesOf));
  const centre = (cell) => [cell % width, Math.floor(cell / width)].map((i) => (i + 0.5) * size);

  const paint = (panel, figure, frame) => {
    const canvas = Object.assign(figure.querySelector("canvas"), { width: width * size, height: height * size });
    const pen = canvas.getContext("2d");
    const colour = (name) => getComputedStyle(canvas).getPropertyValue(`--${name}`);
    const by = (frames, cell) => frames[cell] > 0 && frames[cell] <= frame;
    const layers = {
      open: (cell) => by(panel.opened, cell),
      closed: (cell) => by(panel.closed, cell),
      wall: (cell) => walls[cell],
    };
    const gap = size > 14 ? 2 : 0;
    for (const [name, holds] of Object.entries(layers)) {
      pen.fillStyle = colour(name);
      // A block is only partly wall, so the search shows through.
      pen.globalAlpha = name === "wall" && scene.block > 1 ? 0.3 : 1;
      walls.forEach((_, cell) => {
        if (holds(cell)) pen.fillRect((cell % width) * size + gap / 2, Math.floor(cell / width) * size + gap / 2, size - gap, size - gap);
      });
    }

    const isDone = frame >= framesOf(panel);
    Object.assign(pen, { globalAlpha: 1, strokeStyle: colour("accent"), lineWidth: Math.max(5, size / 5), lineJoin: "round" });
    if (isDone) panel.path.forEach((cell) => pen.lineTo(...centre(cell)));
    pen.stroke();
    const radius = Math.max(16, size * 0.42);
    Object.assign(pen, { font: `bold ${radius * 1.3}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
    ends.forEach((cell, end) => {
      const [x, y] = centre(cell).map((value, axis) => Math.min(Math.max(value, radius), [width, height][axis] * size - radius));
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fillStyle = colour("accent");
      pen.fill();
      pen.fillStyle = colour("card");
      pen.fillText("SG"[end], x, y + radius / 12);
    });

    const expanded = Math.min(panel.expanded, frame * expansions_a_frame).toLocaleString("en");
    const ending = !isDone ? "" : panel.path.length ? ", goal reached" : ", goal not reached";
    figure.querySelector("span").textContent = `${expanded} expanded${ending}`;
  };

  const figures = document.querySelectorAll(".panels figure");
  const show = (frame) => panels.forEach((panel, place) => paint(panel, figures[place], frame));
  // It opens on the moment when the first search ends, which is the point of the picture.
  player({ last, first: Math.min(...panels.map(framesOf)), pause: Math.min(400, 9000 / last), show });
  matchMedia("(prefers-color-scheme: dark)").onchange = () => show(byId("slider").valueAsNumber);
}
