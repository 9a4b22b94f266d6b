/** Words that tie a subject to the US, so that it takes no place from its neighbours. */
export const OF_THE_US = /^(?:fed|fomc|fedfunds|treasury|ust|s&p|dow|nasdaq|sofr|nonfarm|payroll|pce)$/;
