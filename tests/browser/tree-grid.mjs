/** Each node needs the one to its left, and every other one also that one's upper neighbour. */
export function grid(columns, rows) {
  const nodes = [];
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const requires = column ? [`n${column - 1}-${row}`] : [];
      if (column && row && (column + row) % 2) requires.push(`n${column - 1}-${row - 1}`);
      nodes.push({ id: `n${column}-${row}`, title: `Node ${column}-${row}`, column, row, requires });
    }
  }
  return { id: "grid", trees: [{ id: "grid", title: "Grid", nodes }] };
}
