import { answerJobs } from '../../system/thread.ts';
import { type FileWriter, fileWriter } from './file-writer.ts';

const write: FileWriter = fileWriter();

answerJobs((job: Parameters<FileWriter>) => write(...job));
