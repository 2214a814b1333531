import { formatFeatures } from '@lahja/core';
import { readCorpus } from './read';
import { fromUnimorph } from './unimorph';

test.each([
  ['V;IPFV;1;SG', 'verb asp:i per:1 num:s'],
  ['V;IPFV;NOM(MASC,SG,2)', 'verb asp:i per:2 gen:m num:s'],
  ['V;IPFV;IMP;2;PL', 'verb asp:c per:2 num:p'],
  ['V;PFV;NOM(3,PL);ACC(3,SG,FEM)', 'verb asp:p per:3 num:p enc0:3fs_dobj'],
  ['N;DEF;FEM;SG', 'noun gen:f num:s prc0:Al_det'],
  ['N;FEM;SG;PSSD', 'noun gen:f num:s stt:c'],
  ['N;INDF;NOM;DU', 'noun num:d stt:i cas:n'],
  ['N;SG;PSS1S', 'noun num:s enc0:1s_poss'],
  ['ADJ;CMPR;MASC', 'adj_comp gen:m'],
  ['N;SPEC;HUM;PL', 'noun num:p um:HUM+SPEC'],
  ['V.PTCP;PASS', 'verb vox:p um:V.PTCP'],
  ['V;MASC;FEM', 'verb gen:f um:MASC'],
])('%s', (tags, expected) => {
  const { pos, features } = fromUnimorph(tags);
  expect(`${pos} ${formatFeatures(features)}`).toBe(expected);
});

test.each(['قلم\tأقلام\tN;PL;NHUM\n', 'قلم\tN;PL;NHUM\tأقلام\n', 'lemma\tform\ttags\nقلم\tأقلام\tN;PL;NHUM\n'])(
  'triples: %j',
  async (text) => {
    expect(await readCorpus('forms', Buffer.from(text))).toMatchObject({
      kind: 'forms',
      sentences: [[{ word: 'أقلام', diac: 'أقلام', lemma: 'قلم', pos: 'noun', features: { num: 'p', um: 'NHUM' } }]],
      declares: { um: ['NHUM'] },
    });
  },
);

test("a table of text whose features are UniMorph's is not taken for triples", async () => {
  expect(await readCorpus('text', Buffer.from('word\tlemma\tfeatures\nأقلام\tقلم\tN;PL\n'))).toMatchObject({
    kind: 'text',
    sentences: [[{ word: 'أقلام', lemma: 'قلم', pos: 'noun', features: { num: 'p' } }]],
  });
});
