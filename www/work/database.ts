/** The one IndexedDB database that holds all of a reader's work. */

import { STORAGE } from "../course.ts";

const [DATABASE, TABLE] = [STORAGE, "work"];

export interface Stored {
  version: number;
  /** When it was written, in milliseconds. The random fraction tells two writers apart. */
  time: number;
  value: unknown;
}

export type Key = [store: string, lesson: string, item: string];

let connection: Promise<IDBDatabase> | undefined;

function connect(): Promise<IDBDatabase> {
  const forget = () => {
    connection = undefined;
  };
  connection ??= new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = forget;
      // A later release in another tab, or the reader clearing the site's data, must not wait.
      database.onversionchange = () => forget() ?? database.close();
      resolve(database);
    };
  });
  connection.catch(forget);
  return connection;
}

/** All of a transaction is asked for at once, so it completes even if the page is then left. */
async function transact<T>(
  mode: IDBTransactionMode,
  ask: (table: IDBObjectStore) => T,
): Promise<T> {
  const transaction = (await connect()).transaction(TABLE, mode);
  const requests = ask(transaction.objectStore(TABLE));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(requests);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** By item. */
export async function readAll(store: string, lesson: string): Promise<[string, Stored][]> {
  const [keys, records] = await transact("readonly", (table) => {
    const range = IDBKeyRange.bound([store, lesson], [store, lesson, []]);
    return [table.getAllKeys(range), table.getAll(range)] as const;
  });
  return keys.result.map((key, index) => [(key as Key)[2], records.result[index]]);
}

/** Writes a record or, without one, deletes it. Returns what was there. */
export async function exchange(key: Key, record?: Stored): Promise<Stored | undefined> {
  const before = await transact("readwrite", (table) => {
    const request = table.get(key);
    if (record) table.put(record, key);
    else table.delete(key);
    return request;
  });
  return before.result;
}

/** Safari, and every browser on iOS. */
const isWebKit = navigator.vendor.startsWith("Apple");

/** WebKit forgets what a frame from another site has stored. */
export const isForgetful =
  isWebKit && [...(location.ancestorOrigins ?? [])].some((other) => other !== origin);

/** In a private window, WebKit cannot store a Blob, and may then leave the database locked. */
export const storable = (blob: Blob): Blob | Promise<ArrayBuffer> =>
  isWebKit ? blob.arrayBuffer() : blob;
