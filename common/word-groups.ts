/** The `[group]` of each entry in a word list of `data/`. */
export function groupsOf(file: string): Map<string, string> {
  const groups = new Map<string, string>();
  let group = '';
  for (const line of file.split(/\r?\n/).filter((each) => each !== '' && !each.startsWith('#'))) {
    if (line.startsWith('[')) group = line.slice(1, -1);
    else for (const entry of line.split(', ')) groups.set(entry, group);
  }
  return groups;
}
