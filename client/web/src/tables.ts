// A page's rows as a table.
import { classes, h } from "./dom";
import type { Pictures } from "./pictures";
import type { Row } from "./view";

function titleCell(row: Row, pictures: Pictures): Element {
  const words = h("div", {}, h("bdi", {}, row.title), row.detail !== "" && h("small", {}, row.detail));
  const rank = row.rank !== "" && h("b", { class: "rank" }, row.rank);
  const content = h("div", { class: "title" }, rank, pictures.element(row.picture), words);

  const isEmpty = row.title === "" && row.rank === "";
  return isEmpty ? h("td") : h("th", { scope: "row" }, content);
}

// Cells line up from the right.
function rowElement(row: Row, columns: number, hasMarks: boolean, pictures: Pictures): Element {
  const cells = [...Array<string>(columns - row.cells.length).fill(""), ...row.cells];
  const cell = (text: string, column: number) =>
    h(row.isHeader ? "th" : "td", { class: classes("cell", column === columns - 1 && "last") }, text);

  const isReady = row.mark === "ui/check_0";
  const mark =
    hasMarks &&
    h("td", { class: "mark" }, [
      pictures.element(row.mark ?? ""),
      isReady && h("span", { class: "unseen" }, "ready"),
    ]);

  const kinds = classes(
    row.isHeader && "header",
    row.highlighted && "highlighted",
    row.detail !== "" && "detailed",
  );
  return h("tr", { class: kinds }, titleCell(row, pictures), cells.map(cell), mark);
}

export function tableElement(rows: Row[], pictures: Pictures): Element | null {
  if (rows.length === 0) return null;

  const columns = Math.max(...rows.map((row) => row.cells.length));
  const hasMarks = rows.some((row) => row.mark !== null);
  const body = h(
    "tbody",
    {},
    rows.map((row) => rowElement(row, columns, hasMarks, pictures)),
  );
  return h("table", { class: classes(columns > 2 && "dense", rows.length > 6 && "long") }, body);
}
