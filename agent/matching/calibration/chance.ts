/** Of some people, how many there are and how many were wanted. */
export interface Share {
  wanted: number;
  all: number;
}

function logChoose(from: number, chosen: number): number {
  let sum = 0;
  for (let step = 1; step <= chosen; step++) sum += Math.log((from - chosen + step) / step);
  return sum;
}

/** How often choosing by lot would favour those who have something at least this much: Fisher's exact test, one-sided. */
export function chanceOf(having: Share, lacking: Share): number {
  const wanted = having.wanted + lacking.wanted;
  const ways = logChoose(having.all + lacking.all, wanted);
  let chance = 0;
  for (let count = having.wanted; count <= Math.min(having.all, wanted); count++)
    chance += Math.exp(logChoose(having.all, count) + logChoose(lacking.all, wanted - count) - ways);
  return chance;
}
