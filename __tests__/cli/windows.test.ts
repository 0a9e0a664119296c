import { windowsDevicePath } from '../../src/storage/log-file';

test.each([
  ['NUL', 'win32', '\\\\.\\NUL'],
  ['nul:', 'win32', '\\\\.\\nul'],
  ['CON', 'win32', '\\\\.\\CON'],
  ['null', 'win32', undefined],
  ['NUL', 'darwin', undefined],
])('a log named %s on %s is the device %s', (name, platform, device) => {
  expect(windowsDevicePath(name, platform)).toBe(device);
});
