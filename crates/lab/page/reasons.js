// The words for a step. Each sentence is made from what the search was seen to do.

/** A state in a sentence. One of several lines is left to its card. */
const named = (node) => (node.text.includes("\n") || node.text.length > 40 ? "this state" : node.text);
const sum = (node) => `f = g + h = ${number(node.g)} + ${number(node.h)} = ${number(node.f)}`;
const sideName = (node) => (node.tree ? "the goal" : "the start");

/** What became of a successor. */
function fateOf(node, { nodes, order, rounds, bound }) {
  const twin = nodes[node.twin];
  switch (node.fate) {
    case "new": return order === "rounds" ? "within the bound" : "new";
    case "cheaper": return `cheaper:\nit had g ${number(twin.g)}`;
    case "duplicate": return `duplicate:\nseen at g ${number(twin.g)}`;
    case "meets": return "the other side has it";
    case "goal": return "the goal";
    case "dead_end": return "dead end";
    case "step_back": return "the step back";
    case "repeat": return order === "routes" ? "already on this route" : "a repeat";
    case "over_bound": return `f is over ${number(rounds[node.tree]?.bound ?? bound ?? 0)}`;
  }
}

/** The rule that the search follows, for step 0. */
function rule({ order, rounds }, frontier) {
  const start = frontier.length === 0 ? "" : `At first the frontier holds only ${order === "both_ends" ? "the two ends" : frontier.length > 1 ? "the starts" : "the start"}. `;
  return start + {
    layers: "BFS always takes the state that has waited longest, so it finishes one layer before it begins the next. g counts the steps from the start.",
    both_ends: "The two sides take turns, a whole layer at a time, until one reaches a state that the other has. g counts the steps from a side's own end.",
    least_g: "Dijkstra always takes the state of least g, the cost from the start.",
    least_f: "A* always takes the state of least f = g + h: the cost from the start, plus an estimate of the cost that remains.",
    rounds: `IDA* searches depth first, in rounds, and enters only states whose f = g + h is within the round's bound.${rounds.length ? ` The first bound is ${number(rounds[0].bound)}.` : ""}`,
    routes: "This A* keeps every way to a vertex, and h is the exact distance to the goal. So f = g + h is the length of the best route that begins that way, and the routes reach the goal in order.",
  }[order];
}

/** How a tie for the least f was settled. */
function tie(node, rivals) {
  const ties = rivals.filter((other) => other !== node && other.key === node.key);
  if (ties.length === 0) return "";
  const choice =
    ties.every((other) => other.h > node.h) ? "has the least h, so it looks nearest to the goal"
    : ties.every((other) => other.id < node.id) ? "joined last"
    : ties.every((other) => other.id > node.id) ? "joined first"
    : ties.every((other) => other.h > node.h || (other.h === node.h && other.id < node.id)) ? "joined last of those with the least h"
    : "is as good as any";
  return ` ${plural(ties.length, "other")} ${ties.length === 1 ? "ties" : "tie"} with it, and this one ${choice}.`;
}

/** Why `node` was taken next, given the frontier that it was in and the state taken before it. */
function reason(node, rivals, previous, trace) {
  const { order, rounds, nodes } = trace;
  if (order === "layers") {
    const layer = previous?.g === node.g || !previous ? "" : ` Layer ${previous.g} is done, so layer ${node.g} begins.`;
    return `BFS takes ${named(node)}, because it has waited longest. It is ${plural(node.g, "step")} from the start.${layer}`;
  }
  if (order === "both_ends") {
    const taking = `The side from ${sideName(node)} takes ${named(node)}`;
    if (previous?.tree === node.tree && previous.g === node.g) return `${taking}, because it is next in layer ${node.g}. A side finishes its layer before the other has a turn.`;
    const ours = rivals.filter((other) => other.tree === node.tree).length;
    const theirs = rivals.length - ours;
    const cause = ours < theirs ? `its frontier is the smaller, with ${number(ours)} against ${number(theirs)}` : ours === theirs ? "the frontiers are of one size, and it is this side's turn" : "it is this side's turn";
    return `${taking} and begins layer ${node.g}, because ${cause}.`;
  }
  if (order === "rounds") {
    const bound = number(rounds[node.tree].bound);
    if (previous?.tree !== node.tree) {
      const cause = previous ? `Round ${node.tree} found no goal, so the bound rises to ${bound}, the least f that it cut off.` : `The first bound is ${bound}, the f of the start.`;
      return `${cause} Round ${node.tree + 1} begins at the start.`;
    }
    if (node.parent === undefined) return `Nothing more is within the bound of ${bound} from that start, so IDA* takes the next start.`;
    const levels = previous.depth - nodes[node.parent].depth;
    const way = levels ? `Nothing more is within the bound there, so IDA* backs up ${plural(levels, "step")} and takes` : "IDA* goes deeper and takes";
    return `${way} ${named(node)}, the ${levels ? "next" : "first"} successor within the bound of ${bound}: ${sum(node)}.`;
  }
  const [who, measure] = order === "least_g" ? ["Dijkstra", `g = ${number(node.g)}`] : ["A*", sum(node)];
  const what = order === "routes" ? `the way ${wayTo(node, nodes)}` : named(node);
  const found = order === "routes" && node.fate === "goal"
    ? ` It is at the goal, so it is route ${nodes.filter((other) => other.fate === "goal" && other.taken <= node.taken).length}.` : "";
  return `${who} takes ${what}, because its ${measure} is the least in the frontier.${tie(node, rivals)}${found}`;
}

/** The last vertices of a partial route. */
function wayTo(node, nodes, room = 6) {
  if (node.parent === undefined) return node.text;
  return `${room > 1 ? wayTo(nodes[node.parent], nodes, room - 1) : "…"} → ${node.text}`;
}

/** How the search ended, for the last step that is shown. */
function ending({ ending, answer, trace }) {
  const { order, steps, shown, meeting, path_states, bound } = trace;
  const within = bound === null ? "" : ` within the bound of ${number(bound)}`;
  const halves = meeting === null ? "" : `The sides meet ${plural(meeting, "step")} from the start and ${number(path_states - 1 - meeting)} from the goal, so the answer is ${answer}.`;
  if (ending === "stopped") return `After ${plural(steps, "step")} the search was stopped: ${answer}.`;
  if (ending === "table") return `After ${plural(steps, "step")} no state${within} is left, and the table is complete: ${answer}.`;
  if (ending === "none" && steps === 0 && trace.nodes[0].fate === "over_bound") return `The start's own f is ${number(trace.nodes[0].f)}, so there is no path${within}.`;
  if (ending === "none" && steps === 0 && trace.nodes[0].fate === "dead_end") return "The start's h says that no goal can be reached, so there is no path.";
  if (ending === "none") return `After ${plural(steps, "step")} no state${within} is left to try${order === "both_ends" ? " on one side" : ""}, so there is no path.`;
  if (order === "routes") return `The routes found have the lengths ${answer}.`;
  if (path_states === 1) return "The start is already a goal, so no step is needed.";
  if (shown < steps) return halves || `After ${plural(steps, "step")} the search has found the goal, and the answer is ${answer}.`;
  if (order === "layers") return `One of its successors is the goal, so the answer is ${answer}.`;
  return halves || `It is the goal, so the answer is ${answer}.`;
}
