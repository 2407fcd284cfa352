// The words for a step. Each sentence is made from what the search was seen to do.

/** A state in a sentence. One of several lines is left to its card. */
const named = (node) => (node.text.includes("\n") || node.text.length > 40 ? "this state" : node.text);
const sum = (node) => `f = g + h = ${number(node.g)} + ${number(node.h)} = ${number(node.f)}`;
const sideName = (node) => (node.tree ? "the goal" : "the start");

/** A node's f, if it has an estimate. `costs` names the kind of cost. */
const fOf = ({ g, h }, costs) => (h === undefined ? undefined : costs === "Worst" ? Math.max(g, h) : costs === "Narrowest" ? Math.min(g, h) : g + h);

/** The sentences are written for sums. This rewords one for a bottleneck. */
function inTermsOf(costs, text) {
  const join = { Worst: "max", Narrowest: "min" }[costs];
  if (join) text = text.replace(/(g|∞|[\d,.]+) \+ (h|∞|[\d,.]*\d)/g, `${join}($1, $2)`).replace(", plus an", ", joined with an");
  return costs === "Narrowest" ? text.replaceAll("least", "greatest").replace(/is over (?=\d)/, "is under ") : text;
}

/** What became of a successor. */
function fateOf(node, { nodes, order, rounds, bound }) {
  const twin = nodes[node.twin];
  if (node.is_goal) return "the goal";
  if (node.fate === "Duplicate" && order === "Routes") return "already on this route";
  if (node.fate === "Duplicate" && order === "Rounds") return !twin ? "entered before" : twin.depth === node.depth - 2 ? "the step back" : "on the path already";
  switch (node.fate) {
    case "New": return order === "Rounds" ? "within the bound" : "new";
    case "Cheaper": return `cheaper:\nit had g ${number(twin.g)}`;
    case "Reopened": return `reopened:\nit had g ${number(twin.g)}`;
    case "Duplicate": return `duplicate:\nseen at ${order === "BothEnds" && node.tree ? "" : "g "}${number(twin.g)}`;
    case "Meets": return "the other side has it";
    case "DeadEnd": return "dead end";
    case "OverBound": return (rounds[node.tree]?.bound ?? bound) === undefined ? "its cost does not fit" : `f is over ${number(rounds[node.tree]?.bound ?? bound)}`;
  }
}

/** The rule that the search follows, for step 0. */
function rule({ order, rounds, costs }, frontier) {
  const start = frontier.length === 0 || order === "Rounds" ? "" : `At first the frontier holds only ${order === "BothEnds" ? "the two ends" : frontier.length > 1 ? "the starts" : "the start"}. `;
  return (costs === "Pair" ? "A cost is a pair, and the page shows its first part. " : "") + start + {
    Layers: "BFS always takes the state that has waited longest, so it finishes one layer before it begins the next. g counts the steps from the start.",
    BothEnds: "The side with the smaller frontier goes next, for a whole layer, until one reaches a state that the other has. Each side counts the steps from its own end.",
    LeastG: "Dijkstra always takes the state of least g, the cost from the start.",
    LeastF: "A* always takes the state of least f = g + h: the cost from the start, plus an estimate of the cost that remains.",
    Rounds: `IDA* searches depth first, in rounds, and enters only states whose f = g + h is within the round's bound.${rounds.length ? ` The first bound is ${number(rounds[0].bound)}.` : ""}`,
    Routes: "This A* keeps every way to a vertex, and h is the exact distance to the goal. So f = g + h is the length of the best route that begins that way, and the routes reach the goal in order.",
  }[order];
}

/** How a tie for the least f was settled. */
function tie(node, rivals, costs) {
  const ties = rivals.filter((other) => other !== node && other.key === node.key);
  if (ties.length === 0) return "";
  const isFarther = (other) => (costs === "Narrowest" ? other.h < node.h : other.h > node.h);
  const choice =
    costs === "Pair" ? "is at least as good in the second part of its cost"
    : ties.every((other) => isFarther(other)) ? "has the least h, so it looks nearest to the goal"
    : ties.every((other) => other.id < node.id) ? "joined last"
    : ties.every((other) => other.id > node.id) ? "joined first"
    : ties.every((other) => isFarther(other) || (other.h === node.h && other.id < node.id)) ? "joined last of those with the least h"
    : "is as good as any";
  return ` ${plural(ties.length, "other")} ${ties.length === 1 ? "ties" : "tie"} with it, and this one ${choice}.`;
}

/** Why `node` was taken next, given the frontier that it was in and the state taken before it. */
function reason(node, rivals, previous, trace) {
  const { order, rounds, nodes } = trace;
  if (order === "Layers") {
    const layer = previous?.g === node.g || !previous ? "" : ` Layer ${previous.g} is done, so layer ${node.g} begins.`;
    return `BFS takes ${named(node)}, because it has waited longest. It is ${plural(node.g, "step")} from the start.${layer}`;
  }
  if (order === "BothEnds") {
    const taking = `The side from ${sideName(node)} takes ${named(node)}`;
    if (previous?.tree === node.tree && previous.g === node.g) return `${taking}, because it is next in layer ${node.g}. A side always finishes its layer.`;
    const ours = rivals.filter((other) => other.tree === node.tree).length;
    const theirs = rivals.length - ours;
    const cause = ours < theirs ? `its frontier is the smaller, with ${number(ours)} against ${number(theirs)}` : "the frontiers are of one size, and this side is no deeper than the other";
    return `${taking} and begins layer ${node.g}, because ${cause}.`;
  }
  if (order === "Rounds") {
    const bound = number(rounds[node.tree].bound);
    if (previous?.tree !== node.tree) {
      return `Round ${node.tree + 1} begins at the start, under the bound of ${bound}${previous ? "" : ", which is the start's own f"}.`;
    }
    if (node.parent === undefined) return `Nothing more is within the bound of ${bound} from that start, so IDA* takes the next start.`;
    const levels = previous.depth - nodes[node.parent].depth;
    const way = levels ? `Nothing more is within the bound there, so IDA* backs up ${plural(levels, "step")} and takes` : "IDA* goes deeper and takes";
    return `${way} ${named(node)}, the ${levels ? "next" : "first"} successor within the bound of ${bound}: ${sum(node)}.`;
  }
  const [who, measure] = order === "LeastG" ? ["Dijkstra", `g = ${number(node.g)}`] : ["A*", sum(node)];
  const what = order === "Routes" ? `the way ${wayTo(node, nodes)}` : named(node);
  const found = order === "Routes" && node.is_goal
    ? ` It is at the goal, so it is route ${nodes.filter((other) => other.is_goal && other.taken <= node.taken).length}.` : "";
  return `${who} takes ${what}, because its ${measure} is the least in the frontier.${tie(node, rivals, trace.costs)}${found}`;
}

/** Why the next round has this bound. */
function endOfRound(round, nodes, bound) {
  const cut = nodes.filter((node) => node.fate === "OverBound");
  const cause =
    !cut.some((node) => node.key === rounded(bound)) ? "The moves that it left out need"
    : cut.some((node) => node.key < rounded(bound)) ? "Apart from detours to states that it knows, the least f that it cut off is"
    : "The least f that it cut off is";
  return `Round ${round + 1} is over, with no goal. ${cause} ${number(bound)}, so that is the next bound.`;
}

/** The last vertices of a partial route. */
function wayTo(node, nodes, room = 6) {
  if (node.parent === undefined) return node.text;
  return `${room > 1 ? wayTo(nodes[node.parent], nodes, room - 1) : "…"} → ${node.text}`;
}

/** How the search ended, for the last step that is shown. */
function ending({ said: answer, isNone, isStopped, isTable, trace }) {
  const { order, steps, shown, meeting, path_states, bound } = trace;
  const within = bound === undefined ? "" : ` within the bound of ${number(bound)}`;
  const halves = meeting === undefined ? "" : `The sides meet ${plural(meeting, "step")} from the start and ${number(path_states - 1 - meeting)} from the goal, so the answer is ${answer}.`;
  if (isStopped) return `After ${plural(steps, "step")} the search was stopped: ${answer}.`;
  if (isTable) return `After ${plural(steps, "step")} no state${within} is left, and the table is complete: ${answer}.`;
  if (isNone && steps === 0 && trace.nodes[0].fate === "OverBound") return `The start's own f is ${number(trace.nodes[0].f)}, so there is no path${within}.`;
  if (isNone && steps === 0 && trace.nodes[0].fate === "DeadEnd") return "The start's h says that no goal can be reached, so there is no path.";
  if (isNone) return `After ${plural(steps, "step")} no state${within} is left to try${order === "BothEnds" ? " on one side" : ""}, so there is no path.`;
  if (order === "Routes") return `The routes found have the lengths ${answer}.`;
  if (path_states === 1) return "The start is already a goal, so no step is needed.";
  if (shown < steps) return halves || `After ${plural(steps, "step")} the search has found the goal, and the answer is ${answer}.`;
  if (order === "Layers") return `One of its successors is the goal, so the answer is ${answer}.`;
  return halves || `It is the goal, so the answer is ${answer}.`;
}
