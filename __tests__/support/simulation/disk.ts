import { constants } from 'node:fs';

const refusal = (code) => Object.assign(new Error(code), { code });

/** One machine's files, in memory. A folder is there whenever it is asked for. */
export class Disk {
  files = new Map();
  /** `ENOSPC` or `EROFS`, while it is full or read-only. */
  obstacle = undefined;
  /** Called before each change, which a kill can then prevent. */
  beforeChange = () => {};
  #folders = new Set();
  #lastNumber = 0;

  constructor(world) {
    this.world = world;
  }

  /** The paths and texts of the whole files in one of the game's folders. */
  in(folder) {
    return [...this.files]
      .filter(([path]) => path.includes(`/${folder}/`) && !path.endsWith('.tmp'))
      .map(([path, { text }]) => ({ path, text }));
  }

  put(path, text) {
    this.files.set(path, { text, ino: ++this.#lastNumber, time: this.world.now });
  }

  #change(needsRoom) {
    this.beforeChange();
    if (this.world.running.hasEnded) throw refusal('EIO');
    if (this.obstacle === 'EROFS' || (this.obstacle && needsRoom)) throw refusal(this.obstacle);
  }

  #file(path) {
    if (!this.files.has(path)) throw refusal('ENOENT');
    return this.files.get(path);
  }

  #stats(file, ino = file.ino) {
    const { text = '', time = 0 } = file ?? {};
    return {
      ino,
      size: text.length,
      mode: 0o600,
      mtime: new Date(time),
      mtimeMs: time,
      ctimeMs: time,
      isFile: () => !!file,
      isDirectory: () => !file,
    };
  }

  /** As much of `node:fs` as the game uses. A descriptor is an object. */
  fs = {
    constants,
    existsSync: (path) => this.files.has(path) || this.#folders.has(path),
    accessSync: (path) => void this.#file(path),
    realpathSync: (path) => path,
    mkdirSync: (path) => void this.#folders.add(path),
    statSync: (path, { throwIfNoEntry = true } = {}) => {
      if (this.#folders.has(path)) return this.#stats(undefined, path);
      return throwIfNoEntry || this.files.has(path) ? this.#stats(this.#file(path)) : undefined;
    },
    lstatSync: (path, options) => this.fs.statSync(path, options),
    fstatSync: ({ file }) => this.#stats(file),
    readdirSync: (folder) =>
      [...this.files.keys()]
        .filter((path) => path.slice(0, path.lastIndexOf('/')) === folder)
        .map((path) => path.slice(folder.length + 1))
        .sort(),
    openSync: (path) => ({ file: this.#file(path), at: 0 }),
    closeSync: () => {},
    readSync: (open, buffer) => {
      const length = Buffer.from(open.file.text).copy(buffer, 0, open.at);
      open.at += length;
      return length;
    },
    readFileSync: (path) => this.#file(path).text,
    writeFileSync: (target, text) => {
      this.#change(true);
      if (typeof target === 'string') this.put(target, text);
      else Object.assign(target.file, { text: target.file.text + text, time: this.world.now });
    },
    appendFileSync: (path, text) =>
      this.fs.writeFileSync(path, (this.files.get(path)?.text ?? '') + text),
    renameSync: (from, to) => {
      const file = this.#file(from);
      this.#change(false);
      this.files.delete(from);
      this.files.set(to, file);
    },
    unlinkSync: (path) => {
      this.#file(path);
      this.#change(false);
      this.files.delete(path);
    },
    rmSync: (path) => void (this.files.has(path) && this.fs.unlinkSync(path)),
  };
}
