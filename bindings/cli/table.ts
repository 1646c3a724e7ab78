// Delimited text, as spreadsheets and people write it, into rows that remember their lines.

export interface Row {
  line: number;
  cells: string[];
}

/** Why a file of scores cannot be read, and on which line, if one is at fault. */
export class ScoreError extends Error {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

/** No delimiter is a file of one column. Blank rows and `#` comments are left out. */
export function splitRows(text: string, delimiter: string | undefined): Row[] {
  const ends = `${delimiter ?? ""}\\n`;
  const field = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${ends}]*))([${ends}]|$)`, "y");
  const rows: Row[] = [];
  for (let line = 1; field.lastIndex < text.length; line++) {
    const row: Row = { line, cells: [] };
    for (let end = delimiter; end === delimiter; ) {
      const [, quoted, plain = "", after = ""] = field.exec(text) ?? [];
      row.cells.push((quoted?.replaceAll('""', '"') ?? plain).trim());
      line += quoted?.match(/\n/g)?.length ?? 0;
      end = after;
    }
    if (row.cells.some(Boolean) && !/^#(\s+\S|[a-z]+ )/i.test(row.cells[0] ?? "")) rows.push(row);
  }
  return rows;
}

/** The delimiter that splits most rows. A comma comes last, as it may also be inside a number. */
export function findDelimiter(text: string): string | undefined {
  return ["\t", ";", "|", ","].find((delimiter) => {
    const rows = splitRows(text, delimiter);
    return rows.filter(({ cells }) => cells.length > 1).length * 2 > rows.length;
  });
}
