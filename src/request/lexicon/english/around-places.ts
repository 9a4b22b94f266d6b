// Words beside a place that change what it is to the question.

export const JOINS = /^(?:and|&|or|vs|versus|against|compared)$/;
export const AGAINST = /^(?:vs|versus|against|compared?)$/;
export const TRAVELLERS = /^(?:refugees|tourists|visitors|(?:im)?migrants)$/i;
/** Before the place that something leaves, and after it. */
export const LEAVES = /^(?:from|fled|flee|fleeing)$/;
export const SENDS = /^(?:give|gave|given|provide|send|sent)$/;
export const OPENS_A_CLAUSE = /^(?:the|a|what|how|when|which|who|is|are|was|were|did|doe|has|please|whether|if)$/;
export const COMPARES = /^(?:than|minus|less|over|relative|as|like|with|while|but)$/;

/** What one person does, after "the average Australian". */
export const OF_ONE_PERSON =
  /^(?:emit|emission|use|consume|consumption|produce|production|drink|spend|owe|saving|debt|carbon)s?$/i;

/** What else may follow "each American", where that is a person. */
export const AFTER_EACH = /^(?:|in|since|share|earn|make|pay|get|have|save)$/;
/** What a total is divided among, in "each American household". */
export const SHARERS = /^(?:adult|household|family|worker|taxpayer)$/;

/** "Bank of" these is a commercial bank, unless a central bank's title comes first. */
export const OF_A_BANK =
  /^(?:america|china|india|ireland|new zealand|georgia|cyprus|singapore|jordan|palestine|bhutan|maldive)$/;
export const CENTRAL = /^(?:central|reserve|national)$/;

export const BESIDE_A_SOURCE =
  /\b(?:bank|imf|eurostat) \w+ (?:the )?oecd\b|\boecd \w+ (?:the )?(?:world bank|imf|eurostat)\b/;
