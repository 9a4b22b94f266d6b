// ZIP libraries that verify checksums are large. A gzip file holds the same deflated bytes, checksum and size, and
// zlib verifies those.
import { deflateRawSync, gunzipSync } from 'node:zlib';
import { check } from '../reading.js';

const END_OF_DIRECTORY = 'PK\x05\x06';
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0]);
const STORED = 0;

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

/** An archive's files by name. Throws if one fails its checksum or size, or if together they pass `mostBytes`. */
export function unzip(bytes: Uint8Array, mostBytes: number): Map<string, Buffer> {
  const archive = Buffer.from(bytes);
  const end = archive.lastIndexOf(END_OF_DIRECTORY);
  check(end >= 0, 'an archive that was cut short');
  const files = new Map<string, Buffer>();
  let entry = archive.subarray(archive.readUInt32LE(end + 16));
  let room = mostBytes;
  for (let left = archive.readUInt16LE(end + 10); left > 0; left--) {
    const local = archive.subarray(entry.readUInt32LE(42));
    const data = local
      .subarray(30 + local.readUInt16LE(26) + local.readUInt16LE(28))
      .subarray(0, entry.readUInt32LE(20));
    const deflated = entry.readUInt16LE(10) === STORED ? deflateRawSync(data) : data;
    const [checksum, size] = [entry.subarray(16, 20), entry.subarray(24, 28)];
    const file = gunzipSync(Buffer.concat([GZIP_HEADER, deflated, checksum, size]), { maxOutputLength: room });
    const nameEnd = 46 + entry.readUInt16LE(28);
    files.set(entry.toString('utf8', 46, nameEnd), file);
    room -= file.length;
    entry = entry.subarray(nameEnd + entry.readUInt16LE(30) + entry.readUInt16LE(32));
  }
  return files;
}
