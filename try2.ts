import fs from 'node:fs';
import { createExtractor } from './servers/filesystem/extract/document.ts';
import { limitsFrom } from './servers/filesystem/limits.ts';
const ex=createExtractor(), limits=limitsFrom({}); const d='/work/shared/data/resumes/'; const fl=fs.readdirSync(d).filter((_,i)=>i%3==0);
for(const f of fl) await ex(d+f,{ocr:false,limits});
const u=process.cpuUsage(); console.log(fl.length,(u.user+u.system)/1000/fl.length,'ms/file');
