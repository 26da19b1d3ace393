/** What marks a covering letter or a job ad. */

export const SALUTATION = /^[ \t]{0,20}(?:dear\s|to whom it may concern|(?:hello|hi) [^\n]{2,30},)/im;
export const LETTER_SIGNS = [
  /^[ \t]{0,20}(?:(?:yours )?(?:sincerely|faithfully|truly)|(?:kind|best|warm) regards|regards|respectfully)\b/im,
  /\bI(?: am|['’]m) (?:writing|applying|excited|pleased|interested)|\bI (?:wish|would like) to apply/i,
  /\bmy (?:attached |enclosed )?(?:application|r[eé]sum[eé]|cv)\b|\bcover(?:ing)? letter/i,
  /\bthank you for (?:your|considering)|\blook forward to/i,
];

/** What employers write and applicants do not. */
export const AD_SIGNS = [
  /\bwe(?: are|['’]re) (?:currently |actively |now )?(?:looking|seeking|hiring|searching|recruiting)|\b(?:is|are) (?:currently |actively )?(?:seeking|looking for|hiring)\b/i,
  /\b(?:ideal|successful|right|qualified) (?:candidate|applicant)s? (?:will|must|should|is|has|are)|\b(?:candidates?|applicants?) (?:must|will|should)/i,
  /\byou(?: will|['’]ll| have| are| must| can)\b/i,
  /\bequal (?:employment )?opportunity|\bregard to race|\breasonable accommodations?\b/i,
  /\bwe offer|\b401 ?\(?k|\bpaid time off|\bcompetitive (?:salary|pay|compensation)|benefits ?(?::|include|package)/i,
  /\b(?:to|please) apply|\bapply (?:now|today|online)|\b(?:send|submit|email) (?:us )?(?:your|a) (?:r[eé]sum[eé]|cv|application)/i,
  /(?:job|position|role) (?:description|summary|type|overview|purpose)|about (?:us|the (?:role|job|company|position))/i,
  /requirements ?:|^\W{0,4}requirements\W{0,4}$|(?:minimum|preferred|required|basic) (?:qualifications|skills)|essential (?:job )?(?:duties|functions)/im,
  /\b(?:is|are) (?:required|preferred|a plus)|\b(?:experience|degree|diploma|equivalent) (?:required|preferred)|\bnice to have/i,
  /\bmust (?:have|be|possess)\b/i,
  /\b(?:minimum(?: of)?|at least) \w+\+? (?:\(\d+\) )?years|\bor (?:equivalent|(?:a )?related field)/i,
  /\b(?:join|about) our\b|\bour (?:team|client|company|mission)\b/i,
  /\b(?:salary|pay|compensation)(?: range| rate)? ?:|\$[\d,.]{2,9} ?(?:per|an|\/) ?(?:hour|hr|year)/i,
  /\bthis (?:position|role) (?:is|will|requires|reports)|\bwill be responsible/i,
];
