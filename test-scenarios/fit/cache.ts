/** What is slow and never changes: files' text, vectors and entailments. It holds people's words, so the user says where. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { Vector } from '../../agent/matching/evidence/meaning/vector.ts';
import { type Encode, loadEncoder } from '../../agent/models/encoder.ts';
import { type Entail, loadEntailment, type Question } from '../../agent/models/entailment.ts';
import { EMBEDDING, ENTAILMENT, obtainModel } from '../../agent/models/model.ts';
import { createExtractor } from '../../servers/filesystem/extract/document.ts';
import { NeedsOcr } from '../../servers/filesystem/extract/failures.ts';
import { limitsFrom } from '../../servers/filesystem/limits.ts';

interface Extracted {
  text: string;
  layout: string;
  savedOn: string | null;
}

interface Kept {
  texts: Map<string, Extracted>;
  vectors: Map<string, Vector>;
  entailments: Map<string, number>;
}

const UNWATCHED = { signal: new AbortController().signal, onBytes(): void {} };

async function remembered<Value>(kept: Map<string, Value>, key: string, make: () => Promise<Value>): Promise<Value> {
  const value = kept.get(key) ?? (await make());
  kept.set(key, value);
  return value;
}

export class Cache {
  private readonly kept: Kept;
  private readonly extractor = createExtractor();
  private encoder: Encode | undefined;
  private entailer: Entail | undefined;

  constructor(private readonly file: string | undefined) {
    const isKept = file !== undefined && existsSync(file);
    this.kept = isKept
      ? deserialize(readFileSync(file))
      : { texts: new Map(), vectors: new Map(), entailments: new Map() };
  }

  extract(path: string): Promise<Extracted> {
    return remembered(this.kept.texts, path, async () => {
      const limits = limitsFrom(process.env);
      const { text, layout, metadata } = await this.extractor(path, { ocr: false, limits }).catch((error: unknown) => {
        if (error instanceof NeedsOcr) return this.extractor(path, { ocr: true, limits });
        throw error;
      });
      return { text, layout, savedOn: metadata.document_date };
    });
  }

  async embed(texts: string[]): Promise<Vector[]> {
    const vectors = [];
    for (const text of texts) vectors.push(await remembered(this.kept.vectors, text, () => this.encode(text)));
    return vectors;
  }

  entail(question: Question): Promise<number> {
    return remembered(this.kept.entailments, `${question.premise}\n${question.hypothesis}`, async () => {
      if (!this.entailer) {
        const { tokeniserFile, weightsFile } = await obtainModel(ENTAILMENT, {}, UNWATCHED);
        this.entailer = await loadEntailment(tokeniserFile, weightsFile, 1);
      }
      return this.entailer(question);
    });
  }

  save(): void {
    if (this.file) writeFileSync(this.file, serialize(this.kept), { mode: 0o600 });
  }

  private async encode(text: string): Promise<Vector> {
    if (!this.encoder) {
      const { tokeniserFile, weightsFile } = await obtainModel(EMBEDDING, {}, UNWATCHED);
      this.encoder = await loadEncoder(tokeniserFile, weightsFile, 1);
    }
    return this.encoder(text);
  }
}
