/** A pattern in which `parts` follow one another. */
export function pattern(flags: string, ...parts: (RegExp | string)[]): RegExp {
  return new RegExp(parts.map((part) => (typeof part === 'string' ? part : `(?:${part.source})`)).join(''), flags);
}

/** A pattern that matches any of `choices`, the first by preference. */
export function anyOf(...choices: RegExp[]): RegExp {
  return new RegExp(choices.map((choice) => choice.source).join('|'));
}
