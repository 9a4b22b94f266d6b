export { type AuditOptions, type AuditReport, auditResolver, type Finding, type Resolver } from './audit/index.js';
export { type Catalog, type CatalogOptions, createCatalog, type Name, type Named, type Postings } from './catalog.js';
export { type Match, type MatchOptions, matchWords, suggest } from './match.js';
export { corrections, unglue } from './spelling.js';
export { split, type Token, tokenize } from './split.js';
export type { Term } from './synonyms.js';
export { createVocabulary, type Vocabulary, type VocabularyOptions } from './vocabulary.js';
