import { parsePlayerName } from '../../src/formats/player-names';
import { challengeCode, parseChallenge } from '../../src/modes/solo/challenge-code';
import { parseInvitation } from '../../src/modes/network/protocol/invitation';
import { valueOf } from '../support/pictures';

const INVITATION = '192.0.2.1:4517/7K3M-Q9XD-4HTR-B2WN';
const MEANT = { host: '192.0.2.1', port: 4517, code: '7K3MQ9XD4HTRB2WN' };
const CHALLENGE = '1G8QA-T78CR-14N07-9NN07-WPT2F';

const PASTES = [
  ...['`%`', '```\n%\n```', '"%"', '“%”', '‘%’', '«%»', '(%)', '<%>', '[%]', '**%**', '_%_'],
  ...['%.', '%!', '%—see you', 'Here is one: % and good luck', 'Hi!\r\nAt 5. %\r\nBye', '来%吧'],
  ...['battleship join %', 'Invitation: %', 'battleship solo —code %', '[18:05] Ann: try...%'],
].map((form) => [form, (code) => form.replace('%', code)]);
const CHANGES = Object.entries({
  'invisible characters': (code) => `\u2066${[...code].join('\u200b')}\u00ad\u2069\ufeff`,
  'typographic hyphens': (code) => code.replaceAll('-', '\u2011'),
  'small letters and spaces': (code) => code.toLowerCase().replaceAll('-', ' '),
  'a broken quotation': (code) => `> ${code.replace('-', '-\n> ')}`,
});

test.each([...PASTES, ...CHANGES])('a code is found in %j, and a slip is not', (_, pasted) => {
  expect(valueOf(parseInvitation(pasted(INVITATION)))).toEqual(MEANT);
  expect(challengeCode(valueOf(parseChallenge(pasted(CHALLENGE))))).toBe(CHALLENGE);
  expect(parseInvitation(pasted(INVITATION.replace('Q9', 'Q'))).problem).toContain('16 letters');
  expect(parseChallenge(pasted(CHALLENGE.replace('T7', '7T'))).problem).toContain('mistyped');
});

test('a line may be broken anywhere in a code', () => {
  const broken = (code) => [...code].map((_, at) => `${code.slice(0, at)}\n${code.slice(at)}`);
  for (const text of broken(INVITATION)) expect(valueOf(parseInvitation(text))).toEqual(MEANT);
  for (const text of broken(CHALLENGE)) expect(valueOf(parseChallenge(text)).from).toBe('Ann');
});

test.each([
  ['[2001:db8::1]', '2001:db8::1'],
  ['my-host.example', 'my-host.example'],
  ['my-\nhost.example', 'my-host.example'],
  ['bücher.example', 'bücher.example'],
  ['10.0.0.1.example', '10.0.0.1.example'],
])('the host %j is read whole', (written, host) => {
  const text = `Join me at (${INVITATION.replace(MEANT.host, written)}).`;
  expect(valueOf(parseInvitation(text))).toEqual({ ...MEANT, host });
});

test.each([
  [INVITATION.replace(MEANT.host, '2001:db8::1'), 'not an invitation'],
  [`${INVITATION}-B2WN`, '16 letters'],
  [INVITATION.replace('4517', '70000'), 'A port'],
  [INVITATION.padEnd(4001), 'over 4000'],
])('faulty invitation %# is refused', (text, cause) => {
  expect(parseInvitation(text).problem).toContain(cause);
});

test('a letter that no code has is named', () => {
  expect(parseChallenge(`Try ${CHALLENGE.replace('Q', 'U')}.`).problem).toContain('"U"');
});

test.each([
  ['👩\u200d🚀', '👩🚀'],
  ['علی\u200cرضا', 'علیرضا'],
])('%s is a name, and a code holds it as every release can read it', (name, held) => {
  const from = valueOf(parsePlayerName(name));
  const code = challengeCode({ ...valueOf(parseChallenge(CHALLENGE)), from });
  expect([from, valueOf(parseChallenge(code)).from]).toEqual([name, held]);
});

test.each(['\u200d', 'Y\u200dou', 'Ann\u202e'])('%j is no name', (name) => {
  expect(parsePlayerName(name).ok).toBe(false);
});
