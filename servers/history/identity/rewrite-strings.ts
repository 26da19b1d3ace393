/** JSON text with each string value rewritten. `field` is the name, or the index, under which the value stands. */
export function rewriteStrings(json: string, rewrite: (text: string, field: string) => string): string {
  return JSON.stringify(JSON.parse(json), (field, value: unknown) =>
    typeof value === 'string' ? rewrite(value, field) : value,
  );
}
