export const EXAMPLES = `- match this job: (paste the ad)
- show the top five
- who has React and 3+ years
- why is the second one ranked there
- compare the top three
- add BLS as a must-have, or drop the degree requirement
- interview questions for her
- write a pitch note for her
- start the next round
- history for (a name)
- search for payroll AND Excel
- which applications are stale, or draft a follow-up to her
- which postings fit me, or refresh my feeds
- can we ask about age?`;

export const HELP = `You can say things like:
${EXAMPLES}

Commands:
- /shortlist: the best people for the current job
- /history: recent rankings, or with a name that person's history
- /weekly_review: the pipeline, and what to do first
- /send, /dry: whether a letter that you approve is e-mailed, or saved as a file
- /stats: how the assistant has been doing
- /retries N: how often a model's failed answer is tried again, from 0 to 5
- /reindex: read the folders and your notes again
- /help: this list`;
