/** What the heading of a column of names says, in the languages that we know. */

/** A plain `name` is whichever part the other column is not: Nom beside Prénom, Nombre beside Apellidos. */
export type Role = "given" | "surname" | "whole" | "name";

const HEADINGS: Readonly<Record<Role, string>> = {
  given:
    "first, first name, given name, forename, christian name, preferred name, prénom, vorname, " +
    "rufname, nombre de pila, primeiro nome, nome próprio, voornaam, roepnaam, imię, imiona",
  surname:
    "last, last name, surname, family name, nom de famille, nachname, familienname, apellido, " +
    "primer apellido, apellido 1, apellido paterno, cognome, achternaam, familienaam, sobrenome, " +
    "apelido, último nome, nazwisko, фамилия",
  whole:
    "full name, pupil, student, learner, child, children, élève, nom complet, schüler, schülerin, " +
    "schülerinnen, alumno, alumna, alumno/a, estudiante, nombre completo, alunno, alunna, alunni, " +
    "studente, nominativo, nome completo, leerling, leerlingen, volledige naam, aluno, aluna, " +
    "estudante, uczeń, uczniowie, ученик, ученики, учащийся, фио",
  name: "name, namen, nom, nombre, nome, naam, имя",
};

/** Words that may stand beside a heading without changing it, as in "Pupil's first name". */
const FILLER =
  /^(?:pupil|student|child|legal)s? (?:s )?(?=.)| (?:de l eleve|del alumno|do aluno|ucznia|ученика)$/;
const AND = / (?:and|et|und|y|e|en|i|и) /;
const TITLE =
  /:$|^(?:class|classe|klasse|clase|klas|klasa|turma|year|grade|register|класс|список)(?: |$)/i;

function plain(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}|\(.{1,5}\)/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** The same for "First name", "first_names" and "FirstName". */
function keyOf(words: string): string {
  return words.replaceAll(" ", "").replace(/s$/, "");
}

const ROLES = new Map(
  (["given", "surname", "whole", "name"] as const).flatMap((role) =>
    HEADINGS[role].split(", ").map((heading): [string, Role] => [keyOf(plain(heading)), role]),
  ),
);

export function roleOf(cell: string): Role | undefined {
  const words = plain(cell).replace(FILLER, "");
  const role = ROLES.get(keyOf(words));
  if (role !== undefined) return role;
  // Both parts in one heading, as in "Nom et prénom" or "Surname, first name".
  const parts = words.replace(AND, " ").split(" ");
  const isKnown = (some: readonly string[]): boolean => ROLES.has(keyOf(some.join("")));
  const isBoth =
    parts.length <= 4 &&
    [1, 2].some((cut) => isKnown(parts.slice(0, cut)) && isKnown(parts.slice(cut)));
  return isBoth ? "whole" : undefined;
}

/** Such as "Class 7B". */
export function isTitle(cell: string): boolean {
  return TITLE.test(cell);
}
