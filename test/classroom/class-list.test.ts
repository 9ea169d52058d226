import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ClassList } from '../../source/classroom/class-list.ts';
import { MOST_LISTED, readClassList } from '../../source/classroom/class-list-reader.ts';
import { keyOf } from '../../source/classroom/names.ts';
import { InputError } from '../../source/engine/errors.ts';
import { isTooLong } from '../../source/engine/players.ts';

const namesIn = (text) => readClassList(text).map(({ name }) => name);
const RUNS = { seed: 1, numRuns: 100 };

describe('reading', () => {
  test.each(
    Object.entries({
      text: '# Monday\nAnn Lee\n\n  José   Núñez \n',
      'text, the family name first': 'Lee, Ann\n"Núñez, José"',
      'a numbered list with addresses': '1. Ann Lee <al@x.edu>\n2. José Núñez, jn@x.edu',
      'one column': 'Name\nLee, Ann\n"Núñez, José"',
      Moodle:
        '"First name",Surname,"ID number",Institution,"Email address","Course total (Real)"\nAnn,Lee,1,,al@x.edu,-\nJosé,Núñez,2,,jn@x.edu,-\n',
      'Moodle in German': 'Vorname;Nachname;E-Mail-Adresse\nAnn;Lee;al@x.edu\nJosé;Núñez;jn@x.edu',
      Canvas:
        'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)\n,,,,,Manual Posting\n"    Points Possible",,,,,10\n"Lee, Ann",1,,al,A,9\n"Núñez, José",2,,jn,A,\n"Student, Test",3,,5f3a,A,\n',
      Blackboard:
        '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Total [Total Pts: 0 Score] |1"\n"Lee"\t"Ann"\t"al"\t""\t""\n"Núñez"\t"José"\t"jn"\t""\t""\n"Ray_PreviewUser"\t"Bo"\t"br_previewuser"\t""\t""',
      'Google Classroom':
        'Last Name,First Name,Email Address,Essay\nDate,,,1 Sep\nPoints,,,100\nLee,Ann,al@x.edu,88\nNúñez,José,jn@x.edu,',
      Excel: 'sep=;\nMaths 1;;\n;;\nName;Vorname;Note\nLee;Ann;1,3\n;;\nNúñez;José;"good,\nbut late"\n',
      'two sections': 'Name,Email\nAnn Lee,al@x.edu\nJosé Núñez,jn@x.edu\nName,Email\nAnn Lee,al@x.edu',
    }),
  )('%s', (_, text) => expect(namesIn(text)).toEqual(['Ann Lee', 'José Núñez']));

  test.each([
    [' \n', 'it is empty'],
    ['First name,Last name\n', 'lists no students'],
    ['ID,Email\n1,al@x.edu', 'no column of names'],
    ['Team,Colour\nred,blue', 'no column of names'],
    ['Ann Lee\n20417', 'line 2, "20417", is not one name'],
    ['Name,ID\nAnn,1\n"Bo,2\nCy,3', 'a quotation mark after line 2'],
    ['Name,ID\nAnn,1\n#REF!,2', 'line 3 has "#REF!"'],
    ['Name,ID\nLee, Ann,1', 'line 2 has more cells'],
    ['a,'.repeat(60_000), 'line 1 is longer than the limit'],
    ['<html><table>', 'a web page'],
    ['Ann\n'.repeat(MOST_LISTED + 1), 'limit of 10,000'],
  ])('refusal %#', (text, cause) => expect(() => readClassList(text)).toThrow(cause));

  test('any text gives names that are safe to print, or a refusal', () => {
    const piece = fc.constantFrom('Name', 'Email', 'Ann', 'é', ...',;\t"\n @#\x1b\0\u202e');
    const check = (pieces) => {
      try {
        for (const name of namesIn(pieces.join(''))) expect(name).toMatch(/^[^\p{C}]+$/u);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), check), {
      ...RUNS,
      numRuns: 1000,
    });
  });

  test('a table gives its names back, whatever its separator and the order of its columns', () => {
    const word = fc.stringMatching(/^[A-ZÉŁ][zqxñü'",;-]{1,6}$/);
    const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
    const check = (people, columns, separator) => {
      const line = (row) => columns.map((at) => `"${row[at].replaceAll('"', '""')}"`).join(separator);
      const text = [['First name', 'Last name', 'Mark, final'], ...people].map(line).join('\n');
      expect(namesIn(text)).toEqual(people.map(([given, family]) => `${given} ${family}`));
    };
    const people = fc.array(fc.tuple(word, word, word), { minLength: 1 });
    fc.assert(fc.property(people, order, fc.constantFrom(...',;\t'), check), RUNS);
  });
});

describe('finding', () => {
  const list = new ClassList(
    readClassList(
      "Name,Email\nJosé María Núñez,jn7@x.edu\nJörg Weiß,\nŁucja O'Neil-Ray,\n李 明,\nRené Roy,\nRene Roy,\nSam Lee,s1@x.edu\nSam Lee,s2@x.edu",
    ),
  );

  test.each([
    ['José María Núñez', ['JOSE_MARIA.nunez', 'Núñez, José María', 'jose nunez', 'JN7', 'jn7@x.edu']],
    ['Jörg Weiß', ['jorg.weiss', 'weiss joerg']],
    ["Łucja O'Neil-Ray", ['lucja oneil ray', 'O’Neil-Ray, Lucja']],
    ['李 明', ['李明']],
    ['René Roy', ['rené roy']],
    ['Rene Roy', ['rene roy']],
    ['Sam Lee 2', ['s2']],
  ])('%s', (name, spellings) => {
    for (const typed of spellings) expect(list.find(typed), typed).toEqual([name]);
  });

  test.each(['jose', 'Lee', '', '...', 'x.edu'])('"%s" is nobody', (typed) =>
    expect(list.find(typed)).toEqual([]),
  );

  test('everybody has a name of their own that fits, and is found by their login and by their name', () => {
    const name = fc.constantFrom('Sam', 'sam', 'Sam 2', 'Sám', 'S'.repeat(70), `${'S'.repeat(70)} Lee`);
    const check = (names) => {
      const each = new ClassList(names.map((name, at) => ({ name, logins: [`id${at}`] })));
      const shown = names.flatMap((_, at) => each.find(`id${at}`));
      expect(new Set(shown.map(keyOf)).size).toBe(names.length);
      expect(shown.some(isTooLong)).toBe(false);
      for (const [at, typed] of names.entries()) expect(each.find(typed)).toContain(shown[at]);
    };
    fc.assert(fc.property(fc.array(name), check), RUNS);
  });
});
