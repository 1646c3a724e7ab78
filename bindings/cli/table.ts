// Delimited text, as spreadsheets and people write it, into rows that remember their lines.
import { CsvError, parse } from "csv-parse/sync";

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

/** Stands in for a quotation mark that is only text. `readScores` refuses a file that holds one of its own. */
const STRAY_QUOTE = "\0";

/** Hides the quotation marks of the first cell from `start` on that has any. */
function hideQuotes(bytes: Buffer, start: number, delimiter: string): void {
  const ends = Buffer.from(`${delimiter}\n`);
  for (let at = bytes.indexOf('"', start); at < bytes.length && !ends.includes(bytes.readUInt8(at)); at++) {
    if (bytes[at] === '"'.charCodeAt(0)) bytes.write(STRAY_QUOTE, at);
  }
}

/**
 * A cell that is not properly quoted, such as `"Ace` or `5" disk`, is plain text. The parser's own `relax_quotes` would
 * take the first for the start of a long cell, and silently swallow the rows up to the next quotation mark.
 */
function readRecords(text: string, delimiter: string): string[][] {
  const records: string[][] = [];
  for (let rest = Buffer.from(text); ; ) {
    let read = 0;
    try {
      parse(rest, {
        delimiter,
        record_delimiter: "\n",
        trim: true,
        relax_column_count: true,
        on_record(record, { bytes }) {
          records.push(record.map((cell) => cell.replaceAll(STRAY_QUOTE, '"')));
          read = bytes;
          return null;
        },
      });
      return records;
    } catch (error) {
      if (!(error instanceof CsvError && error.code.includes("QUOTE"))) throw error;
      hideQuotes(rest, error.bytes as number, delimiter);
      rest = rest.subarray(read);
    }
  }
}

/** No delimiter is a file of one column. Blank rows and `#` comments are left out. */
export function splitRows(text: string, delimiter: string | undefined): Row[] {
  const rows: Row[] = [];
  let line = 1;
  for (const record of readRecords(text, delimiter ?? "\n")) {
    const cells = record.map((cell) => cell.trim());
    if (cells.some(Boolean) && !/^#(\s+\S|[a-z]+ )/i.test(cells[0] ?? "")) rows.push({ line, cells });
    line += record.join().split("\n").length;
  }
  return rows;
}

/** The delimiter that splits most rows. A comma comes last, as it may also be inside a number. */
export function findDelimiter(text: string): string | undefined {
  return ["\t", ";", "|", ","].find((delimiter) => {
    if (!text.includes(delimiter)) return false;
    const rows = splitRows(text, delimiter);
    return rows.filter(({ cells }) => cells.length > 1).length * 2 > rows.length;
  });
}
