import { decodeText } from "@lastmove/text";
import { expect, test } from "vitest";
import { LONGEST_REGISTER, readRegister } from "./readRegister";

const namesOf = (text, choice) => readRegister(text, choice).names.map(({ name }) => name);
const BOTH = ["Ada Lovelace", "Émile Borel"];

test.each([
  "Ada Lovelace\nÉmile Borel\n",
  "Ada Lovelace, Émile Borel",
  "Ada Lovelace,\nÉmile Borel",
  "1. Ada Lovelace\n2) Émile Borel",
  "•\tAda Lovelace\n•\tÉmile Borel",
  "- Ada\u00a0Lovelace\n\n- E\u0301mile  Borel\u200b",
  "Class 7B\nAda Lovelace\nÉmile Borel",
  "Maths club\nName\nAda Lovelace\nÉmile Borel",
  "Lovelace, Ada\nBorel, Émile",
  '"Lovelace, Ada"\n"Borel, Émile"',
  "LOVELACE\tAda\nBOREL\tÉmile",
  "1\tAda\tLovelace\t7B\tada@example.org\n2\tÉmile\tBorel\t7B\temile@example.org",
  "Ada,Lovelace,F\nÉmile,Borel,M",
  'No,Pupil,Parent name\n1,"Lovelace, Ada",Anne Byron\n2,"Borel, Émile",Honoré Borel',
  "Student,Surname,Pupil's first name\n101,Lovelace,Ada\n102,Borel,Émile",
  "\ufeffsep=;\r\nListe 6e;;;\r\n;;;\r\nNom;Prénom;Né(e) le;\r\nLovelace;Ada;10/12/2015;\r\nBorel;Émile;07/01/2015;\r\n",
  "Name;Vorname\nLovelace;Ada\nBorel;Émile",
  "Apellidos,Nombre\nLovelace,Ada\nBorel,Émile",
  "Cognome;Nome\nLovelace;Ada\nBorel;Émile",
  "Achternaam;Voornaam\nLovelace;Ada\nBorel;Émile",
  "Nome do aluno;Turma\nAda Lovelace;A\nÉmile Borel;A",
  "Lp.;Imię i nazwisko\n1;Ada Lovelace\n2;Émile Borel",
  "Фамилия\tИмя\nLovelace\tAda\nBorel\tÉmile",
  "Sıra;Adı;Soyadı\n1;Ada;Lovelace\n2;Émile;Borel",
])("reads %j", (text) => {
  expect(namesOf(text).join().toLowerCase()).toBe(BOTH.join().toLowerCase());
  expect(readRegister(text).canEnrol).toBe(true);
});

test("reads a sentence, and names with quotes in them", () => {
  expect(namesOf("Ada, Ben and Cleo.")).toEqual(["Ada", "Ben", "Cleo"]);
  expect(namesOf('Robert "Bob" Li\n"Ada\nBen')).toEqual(['Robert "Bob" Li', '"Ada', "Ben"]);
});

test("says what it took, and takes the teacher's corrections", () => {
  const text = "Oak School\nSurname,First name\nLovelace,Ada";
  expect(readRegister(text)).toMatchObject({
    titles: ["Oak School"],
    table: [
      ["Surname", "First name"],
      ["Lovelace", "Ada"],
    ],
    hasHeading: true,
    columns: [1, 0],
    names: [{ name: "Ada Lovelace", row: 1 }],
    problems: [],
  });
  expect(namesOf(text, { columns: [1, 7] })).toEqual(["Ada"]);
  expect(namesOf(text, { columns: [1], hasHeading: false })).toEqual(["First name", "Ada"]);
  expect(readRegister("Ada,Lovelace\nÉmile,Borel").problems[0].message).toMatch(/Check them/);
});

test("keeps a repeated name, and stops at one that is too long or an address", () => {
  expect(readRegister("Ada\nada")).toMatchObject({
    names: [{ problem: undefined }, { problem: { isBlocking: false } }],
    canEnrol: true,
  });
  expect(readRegister("a".repeat(24)).canEnrol).toBe(true);
  for (const text of ["a".repeat(25), "ada@example.org"])
    expect(readRegister(text)).toMatchObject({
      names: [{ problem: { isBlocking: true } }],
      canEnrol: false,
    });
});

test.each([
  ["Ada\n".repeat(121), /121 names.*at most 120/],
  ["a".repeat(LONGEST_REGISTER + 1), /at most 100,000 characters/],
  [decodeText(Uint8Array.of(0x50, 0x4b, 3, 4, 20, 0)), /Save it as CSV/],
  [decodeText(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1)), /Save it as CSV/],
  ["No,Surname,First name,Class", /No names/],
  ["1,7B\n2,7B", /No names/],
])("refuses register %#", (text, message) => {
  const { problems, canEnrol } = readRegister(text);
  expect(problems[0].message).toMatch(message);
  expect(canEnrol).toBe(false);
});

test("blank text is no mistake", () => {
  expect(readRegister(" \n")).toMatchObject({ names: [], problems: [], canEnrol: false });
});
