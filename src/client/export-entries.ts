import { exportOf, type ExportFormat } from '../output/export.ts';
import { download } from './download.ts';
import { loadRecords } from './records.ts';

/** Downloads entries of one kind, given as `system/kind`, in the order of `ids`. */
export async function exportEntries(
  list: string,
  ids: readonly string[],
  format: ExportFormat,
  title: string,
): Promise<void> {
  const records = new Map((await loadRecords(list)).map((record) => [record.id, record]));
  download(
    exportOf(
      ids.flatMap((id) => records.get(id) ?? []),
      format,
      title,
    ),
  );
}
