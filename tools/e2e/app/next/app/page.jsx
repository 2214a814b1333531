'use client';
import { useEffect, useState } from 'react';
import { summarize } from '../../node/summarize.mjs';

export default function Page() {
  const [summary, setSummary] = useState();
  useEffect(() => void summarize().then(setSummary), []);
  return summary === undefined ? <progress /> : <output>{summary}</output>;
}
