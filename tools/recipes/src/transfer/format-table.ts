/** A generated table's text, under its comment. */
export function formatTable(
  comment: string,
  columns: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  return [comment.replace(/^/gm, '# '), ...[columns, ...rows].map((row) => row.join('\t')), ''].join('\n');
}
