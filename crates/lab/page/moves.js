// A board or a ring, moving through its solution.
{
  const { width, goal, frames } = scene;
  const rows = width && goal.length / width;
  const side = Math.max(width, rows);

  /** The centre of a cell or plate, in hundredths of the picture. */
  const centre = (cell) => {
    if (width) return [cell % width, Math.floor(cell / width)].map((i) => ((i + 0.5) * 100) / side);
    const angle = (2 * Math.PI * cell) / goal.length;
    return [50 + 39 * Math.sin(angle), 50 - 39 * Math.cos(angle)];
  };
  const put = (element, cell) => {
    [element.style.left, element.style.top] = centre(cell).map((share) => `${share}%`);
  };

  /** Fills a picture, and returns the function that arranges it. */
  const picture = (box) => {
    box.style.setProperty("--size", `${width ? 93 / side : Math.min(21, 195 / goal.length)}cqw`);
    box.style.setProperty("--round", width ? "12%" : "50%");
    goal.forEach((_, cell) => put(add(box, "div", "", "place"), cell));
    const pieces = goal.map((_, piece) => piece && add(box, "div", piece, "piece"));
    return (now, before = now) => {
      box.ariaLabel = now.join(" ");
      now.forEach((piece, cell) => {
        if (!piece) return;
        put(pieces[piece], cell);
        pieces[piece].classList.toggle("home", goal[cell] === piece);
        pieces[piece].classList.toggle("moved", before[cell] !== piece);
      });
    };
  };

  picture(byId("goal"))(goal);
  const arrange = picture(byId("board"));
  player({
    last: frames.length - 1,
    pause: 650,
    show(g) {
      const [pieces, h] = frames[g];
      arrange(pieces, frames[g - 1]?.[0]);
      for (const [id, value] of Object.entries({ g, h, f: g + h })) byId(id).textContent = value;
    },
  });
}
