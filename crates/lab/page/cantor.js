// The Cantor expansion as a table, with a row for each item.
const { items, modulus, rows, rest, rank, place } = data.cantor;
const section = byId("cantor");
const grouped = (digits) => BigInt(digits).toLocaleString("en");
const tiles = rows.map(({ item }) => add(byId("permutation"), "li", item));
if (items > rows.length) add(byId("permutation"), "li", "…");

rows.forEach(({ item, smaller, digit, factorial, adds }, index) => {
  const row = add(section.querySelector("tbody"), "tr");
  add(row, "th", item).scope = "row";
  const named = add(row, "td");
  add(named, "b", digit ? `${number(digit)}: ` : "none");
  named.append(smaller.join(" ") + (digit > smaller.length ? " …" : ""));
  add(row, "td", `${items - 1 - index}! ${modulus ? "≡" : "="} ${grouped(factorial)}`);
  add(add(row, "td", `${number(digit)} × ${items - 1 - index}! ${modulus ? "≡" : "="} `), "b", grouped(adds));
  row.tabIndex = 0;
  row.onpointerenter = row.onfocus = () =>
    tiles.forEach((tile, at) => (tile.className = at === index ? "now" : at > index && rows[at].item < item ? "smaller" : ""));
});

const total = (text, value) => {
  const row = add(section.querySelector("tfoot"), "tr");
  Object.assign(add(row, "th", text), { colSpan: 3, scope: "row" });
  add(add(row, "td"), "b", value);
};
if (items > rows.length) total(`The other ${plural(items - rows.length, "item")} add`, grouped(rest));
total("Permutations that come before this one", grouped(rank));
total("This one itself, since places count from 1", "+ 1");
total("Its place", grouped(place));
section.querySelector(".hint").textContent =
  `Point at a row to see its items in the permutation.${modulus ? ` Factorials and sums are taken modulo ${grouped(modulus)}.` : ""}`;
