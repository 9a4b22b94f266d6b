// A resolver for another field: which laboratory test is meant? The codes are made up.
import { auditResolver, createCatalog, createVocabulary, matchWords } from 'plainseries/words';

const vocabulary = createVocabulary({
  filler: 'a an the for my please order check',
  kind: 'test level',
  synonyms: { glucose: 'sugar', cholesterol: 'chol', urine: 'urinary' },
});

const catalog = createCatalog(
  [
    { code: 'GLU', names: 'glucose', also: 'blood serum' },
    { code: 'GLU-F', names: 'fasting glucose', also: 'blood serum' },
    { code: 'GLU-U', names: 'urine glucose' },
    { code: 'HDL', names: 'hdl; good cholesterol', also: 'blood' },
    { code: 'LDL', names: 'ldl; bad cholesterol', also: 'blood' },
  ],
  vocabulary,
);

function testFor(request) {
  const match = matchWords(request, catalog);
  return match.status === 'match' ? match.entry.code : undefined;
}

for (const request of ['check my blood sugar level', 'fasting sugar', 'blood lead level', 'cholesterol']) {
  console.log(`${request} → ${testFor(request) ?? 'nothing'}`);
}

const { probes, findings } = await auditResolver(testFor, ['blood glucose', 'urine glucose', 'bad cholesterol']);
console.log(`${probes} probes, ${findings.length} findings`);
