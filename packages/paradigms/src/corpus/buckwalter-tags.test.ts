import { formatFeatures } from '@lahja/core';
import { fromBuckwalterTags } from './buckwalter-tags';

test.each([
  ['و+ال+مدرسة', 'CONJ+DET+NOUN-NSUFF_FEM_SG', 'noun gen:f num:s prc2:wa_conj prc0:Al_det'],
  ['ما+نكتبو+ش', 'NEG_PART+IV1P-IV-IVSUFF_SUBJ:P+NEG_PART', 'verb asp:i per:1 num:p vox:a prc0:mA_neg enc2:part_neg'],
  ['شاف+ك', 'PV-PVSUFF_SUBJ:3MS+PVSUFF_DO:2S', 'verb asp:p per:3 gen:m num:s vox:a enc0:2ms_dobj'],
  ['قل+ل+ي', 'CV2MS-CV+PREP+PRON_1S', 'verb asp:c per:2 gen:m num:s vox:a enc1:1s_iobj'],
  ['ح+ي+تقال', 'FUT_PART+IV3MS+IV_PASS', 'verb asp:i per:3 gen:m num:s vox:p prc1:Ha_fut'],
  ['و+في+ها', 'CONJ+PREP+PRON_3FS', 'prep prc2:wa_conj enc0:3fs_pron'],
  ['و+هي', 'CONJ+PRON_3FS', 'pron per:3 gen:f num:s prc2:wa_conj'],
  ['ه+ال+بيت', 'DEM_PRON+DET+NOUN', 'noun prc0:hAl_dem'],
  ['ب+سرعة', '[PREP+NOUN-NSUFF_FEM_SG]ADV', 'noun gen:f num:s prc1:bi_prep'],
  ['merci', 'foreign', 'foreign '],
  ['بيت', 'XYZ', 'undefined '],
])('%s as %s', (segments, tags, expected) => {
  const { pos, features = {} } = fromBuckwalterTags(tags.split('+'), segments.split('+'));
  expect(`${pos} ${formatFeatures(features)}`).toBe(expected);
});
