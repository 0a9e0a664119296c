import { parseRelay } from '../../src/formats/relay-address';
import { defaultSettings, readSettings, writeSettings } from '../../src/formats/settings-file';
import { invitationText, parseInvitation } from '../../src/modes/network/protocol/invitation';

const [WRITTEN, code] = ['7K3M-Q9XD-4HTR-B2WN', '7K3MQ9XD4HTRB2WN'];
const USUAL = { relay: 'https://ntfy.sh', code };
const OWN = { relay: 'https://example.org:8443/ntfy', code };
const DIRECT = { host: '192.0.2.1', port: 4517, code };

test('an invitation is one word, and the bare code for the usual relay', () => {
  expect([USUAL, OWN].map(invitationText)).toEqual([WRITTEN, `${OWN.relay}/${WRITTEN}`]);
});

test.each([
  [WRITTEN, USUAL],
  [' 7k3m q9xd 4htr b2wn\r\n', USUAL],
  [code, USUAL],
  [`Invitation: ${WRITTEN}`, USUAL],
  [`[12:30] Ann:${WRITTEN}`, USUAL],
  [`Play me! "${WRITTEN}". See https://example.com/help`, USUAL],
  ['7K3M\u2011Q9XD-\n4HTR-B2WN, ok?', USUAL],
  [`${OWN.relay}/${WRITTEN}`, OWN],
  [`${OWN.relay}/${code}`, OWN],
  [`Here: <${OWN.relay}/${WRITTEN}>.`, OWN],
  [`Here: ${OWN.relay}/\n${WRITTEN}`, OWN],
  [`http://127.0.0.1:8080/${WRITTEN}`, { relay: 'http://127.0.0.1:8080', code }],
  [`192.0.2.1:4517/${WRITTEN}`, DIRECT],
  [`192.0.2.1:4517/ ${WRITTEN}`, DIRECT],
])('%j is understood', (text, value) => {
  expect(parseInvitation(text)).toEqual({ ok: true, value });
});

test.each([
  `192.0.2.1/${WRITTEN}`,
  `example.org/ ${WRITTEN}`,
  `${WRITTEN}-7K3M`,
  WRITTEN.slice(0, -1),
  `192.0.2.1:4517 ${WRITTEN}`,
  `192.0.2.1 ${WRITTEN}`,
  `example.org:4517\\${WRITTEN}`,
  `[::1]:4517 ${WRITTEN}`,
  'shall we have a game',
  'have some good game',
  `see https://example.org/${code} first`,
  `https://ann:secret@example.org/${WRITTEN}`,
])('%j leads to no relay', (text) => {
  expect(parseInvitation(text).ok).toBe(false);
});

test('a relay is read as people type it', () => {
  for (const text of ['example.org', ' https://Example.org/ ', 'HTTPS://example.org:443//']) {
    expect(parseRelay(text).value).toBe('https://example.org');
  }
  for (const text of ['', 'ftp://example.org', 'two words', 'example.org/?a=1']) {
    expect(parseRelay(text).ok).toBe(false);
  }
});

test('the settings keep a relay, and name a bad one', () => {
  const stored = (relay) =>
    readSettings([Buffer.from(writeSettings({ ...defaultSettings(), relay }))]);
  expect(stored('https://example.org/').value.relay).toBe('https://example.org');
  expect(stored('ftp://example.org').problem).toContain('"relay" must be the URL');
});
