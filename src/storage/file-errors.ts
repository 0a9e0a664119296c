const ERROR_CODE_TEXTS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of its path is not a folder',
  EEXIST: 'a file is in the way of its folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program is using it',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would grow past the size limit for files',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
  ERR_INVALID_ARG_VALUE: 'that is not a possible name',
};

export function errorCode(error: unknown): string | undefined {
  return typeof error === 'object' && error && 'code' in error ? String(error.code) : undefined;
}

/** A system error's cause in plain words. An error with no code is a bug, and is rethrown. */
export function describeSystemError(error: unknown): string {
  const code = errorCode(error);
  if (!code) throw error;
  return ERROR_CODE_TEXTS[code] ?? `the system reports ${code}`;
}

/** Runs the action, and returns undefined if it throws. */
export function ignoringErrors<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
