/**
 * Random rules of the whole language. Each is made twice at once: as text, and as plain JavaScript on
 * arrays, which shares nothing with the interpreter. A type is "n" for a number or "r" for a row of numbers.
 */
import { between, oneOf } from "../base/random";

const range = (low, high) =>
  Array.from({ length: Math.max(0, high - low + 1) }, (_, at) => low + at);
const total = (row) => row.reduce((a, b) => a + b, 0);
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Every way in which the pattern matches, each as the names with their values. */
function matches(pattern, value, env) {
  if (typeof pattern === "number") return pattern === value ? [env] : [];
  if (typeof pattern === "string") return [{ ...env, [pattern]: value }];
  if (!Array.isArray(value)) return [];
  const [first, ...rest] = pattern;
  if (first === undefined) return value.length === 0 ? [env] : [];
  if (first.run) {
    return range(0, value.length).flatMap((cut) =>
      matches(rest, value.slice(cut), { ...env, [first.run]: value.slice(0, cut) }),
    );
  }
  return value.length === 0
    ? []
    : matches(first, value[0], env).flatMap((next) => matches(rest, value.slice(1), next));
}

export function written(value) {
  if (value.run) return `...${value.run}`;
  return Array.isArray(value)
    ? `(${value.map(written).join()}${value.length === 1 ? "," : ""})`
    : `${value}`;
}

class Maker {
  count = 0;

  constructor(random, { turn }) {
    this.pick = (...ways) => oneOf(random, ways)();
    this.among = (items) => oneOf(random, items);
    this.upTo = (most) => between(random, 0, most);
    this.base = turn ? [["turn", "n"]] : [];
  }

  newName(names, type) {
    names.push([`x${++this.count}`, type]);
    return names.at(-1)[0];
  }

  named(names, type, otherwise) {
    const [name] = this.among([...names.filter(([, own]) => own === type), []]);
    return name ? [name, (env) => env[name]] : otherwise();
  }

  number(names, depth) {
    const constant = () => ((value) => [`${value}`, () => value])(this.upTo(3));
    if (depth === 0) return this.named(names, "n", constant);
    const [[a, x], [b, y], [r, row]] = [
      this.number(names, depth - 1),
      this.number(names, depth - 1),
      this.row(names, depth - 1),
    ];
    return this.among([
      [a, x],
      [`(${a} + ${b})`, (env) => x(env) + y(env)],
      [`(${a} - ${b})`, (env) => x(env) - y(env)],
      [`(${a} * ${b})`, (env) => x(env) * y(env) + 0],
      [`(${a} / 2)`, (env) => Math.floor(x(env) / 2)],
      [`(${a} % 3)`, (env) => ((x(env) % 3) + 3) % 3],
      [`xor(${a}, ${b})`, (env) => x(env) ^ y(env)],
      [`ilog(abs(${a}) + 1, 2)`, (env) => (Math.abs(x(env)) + 1).toString(2).length - 1],
      [`len(${r})`, (env) => row(env).length],
      [`sum(${r})`, (env) => total(row(env))],
      [`xor(${r})`, (env) => row(env).reduce((p, q) => p ^ q, 0)],
      [`max((...${r}, ${a}))`, (env) => Math.max(...row(env), x(env))],
      [`min((${a}, ...${r}))`, (env) => Math.min(...row(env), x(env))],
      [
        `(...${r}, 1)[abs(${a}) % (len(${r}) + 1)]`,
        (env) => [...row(env), 1][Math.abs(x(env)) % (row(env).length + 1)],
      ],
    ]);
  }

  row(names, depth) {
    if (depth === 0) return this.named(names, "r", () => ["(2, 1)", () => [2, 1]]);
    const [[a, x], [r, row]] = [this.number(names, depth - 1), this.row(names, depth - 1)];
    return this.pick(
      () => [r, row],
      () => [`(${a},)`, (env) => [x(env)]],
      () => [`(...${r}, ${a})`, (env) => [...row(env), x(env)]],
      () => [`sort(${r})`, (env) => row(env).toSorted((p, q) => p - q)],
      () => {
        const inner = [...names];
        const [[loop, ways], [test, passes]] = [
          this.loop(inner, depth - 1),
          this.condition(inner, depth - 1),
        ];
        const [entry, value] = this.number(inner, depth - 1);
        return [`(${entry} ${loop} if ${test})`, (env) => ways(env).filter(passes).map(value)];
      },
    );
  }

  condition(names, depth) {
    const [[a, x], [b, y]] = [this.number(names, depth), this.number(names, depth)];
    const [[r, row], [s, other]] = [this.row(names, depth), this.row(names, 0)];
    return this.among([
      [`${a} <= ${b}`, (env) => x(env) <= y(env)],
      [`${a} != ${b}`, (env) => x(env) !== y(env)],
      [`${a} > 0 or ${b} == 1`, (env) => x(env) > 0 || y(env) === 1],
      [`${a} in ${r}`, (env) => row(env).includes(x(env))],
      [`${a} not in {1, 3..4}`, (env) => ![1, 3, 4].includes(x(env))],
      [`not ${r} == ${s}`, (env) => !same(row(env), other(env))],
      [
        `(${a}, ${b}) in {(0, 1), (1, 1), (2, 0)}`,
        (env) => ["0,1", "1,1", "2,0"].includes(`${x(env)},${y(env)}`),
      ],
      [`len(${s}) <= ${a}`, (env) => other(env).length <= x(env)],
      [
        `len(${s}) in 1..2 and ${a} >= 0`,
        (env) => [1, 2].includes(other(env).length) && x(env) >= 0,
      ],
    ]);
  }

  loop(names, depth) {
    const [[a, x], [r, row]] = [this.number(names, depth), this.row(names, depth)];
    const over = (pattern, text, values) => [
      `for ${written(pattern)} in ${text}`,
      (env) => values(env).flatMap((value) => matches(pattern, value, env)),
    ];
    return this.pick(
      () => over(this.newName(names, "n"), r, row),
      () =>
        over(this.newName(names, "n"), `1..min(${a}, 3)`, (env) => range(1, Math.min(x(env), 3))),
      () =>
        over(
          [this.newName(names, "n"), { run: this.newName(names, "r") }],
          `(${r}, (${a}, 2), 7)`,
          (env) => [row(env), [x(env), 2], 7],
        ),
    );
  }

  /** A part is (clock, hand, ...cards), where the hand is a row. Every move lowers the clock, so play ends. */
  clause({ score, win, draw, split }) {
    const names = [...this.base];
    const element = () =>
      this.pick(
        () => this.upTo(2),
        ...Array(2).fill(() => this.newName(names, "n")),
        ...Array(2).fill(() => ({ run: this.newName(names, "r") })),
      );
    const hand = this.pick(
      () => this.newName(names, "r"),
      () => [{ run: this.newName(names, "r") }, ...range(1, this.upTo(1)).map(element)],
    );
    const pattern = [
      "clock",
      hand,
      ...range(1, this.upTo(2)).map(element),
      { run: this.newName(names, "r") },
    ];
    const qualifiers = range(1, this.upTo(2)).map(() =>
      this.pick(
        () => this.loop(names, 1),
        () =>
          (([text, passes]) => [`if ${text}`, (env) => (passes(env) ? [env] : [])])(
            this.condition(names, this.upTo(1)),
          ),
      ),
    );
    qualifiers.push(["if clock > 0", (env) => (env.clock > 0 ? [env] : [])]);
    const piece = (clock, tick) => {
      const [[r, row], [s, other]] = [this.row(names, 1), this.row(names, 1)];
      return [`(${clock}, ${r}, ...${s})`, (env) => [tick(env.clock), row(env), ...other(env)]];
    };
    const pieces =
      split && this.upTo(2) === 0
        ? [0, 1].map(() => piece("(clock - 1) / 2", (clock) => Math.floor((clock - 1) / 2)))
        : [piece("clock - 1", (clock) => clock - 1)];
    const goal = this.among([...(win ? ["win"] : []), ...(draw ? ["draw"] : []), null, null, null]);
    const [points, scored] = score ? this.number(names, 1) : ["", () => 0];
    const result = goal ?? pieces.map(([text]) => text).join(" | ");
    return {
      goal,
      text: `${written(pattern)} -> ${result} ${score ? `score ${points}` : ""} ${qualifiers.map(([text]) => text).join(" ")}`,
      moves: (part, turn) =>
        qualifiers
          .reduce((envs, [, ways]) => envs.flatMap(ways), matches(pattern, part, { turn }))
          .map((env) => ({
            into: goal ?? pieces.map(([, make]) => make(env)),
            points: scored(env),
          }))
          .filter(({ into }) => score || goal || into.flat(2).every((entry) => entry >= 0)),
    };
  }
}

/** A rule and a start, with a plain minimax over whole positions. A win is worth infinitely many points. */
export function randomGame(random) {
  const chance = (share) => random() < share;
  const kind = {
    score: chance(0.4),
    win: chance(0.25),
    draw: chance(0.25),
    turn: chance(0.3),
    split: chance(0.2),
  };
  const maker = new Maker(random, kind);
  const clauses = range(0, maker.upTo(2)).map(() => maker.clause(kind));
  const misere = !kind.score && clauses.every(({ goal }) => !goal) && chance(0.4);
  const entries = (most) =>
    range(1, maker.upTo(most)).map(() => maker.upTo(3) - (kind.score && chance(0.2) ? 3 : 0));
  const parts = chance(0.25)
    ? [2, 1].map((clock) => [clock, entries(2), ...entries(3)])
    : [[3, entries(2), ...entries(4)]];

  const memory = new Map();
  /** The mover's final lead, for each move by its text. */
  function leads(now, turn, lead) {
    const key = JSON.stringify([now, turn, lead]);
    if (memory.has(key)) return memory.get(key);
    const byMove = new Map();
    for (const [at, part] of now.entries()) {
      for (const { into, points } of clauses.flatMap(({ moves }) => moves(part, turn))) {
        const isGoal = typeof into === "string";
        const move = `${at + 1}:${isGoal ? into : into.map(written).join("+")}`;
        const final = isGoal
          ? { win: Infinity, draw: 0 }[into]
          : -best(now.toSpliced(at, 1, ...into), 1 - turn, -lead - points);
        byMove.set(move, Math.max(byMove.get(move) ?? -Infinity, final) + 0);
      }
    }
    memory.set(key, byMove);
    return byMove;
  }
  function best(now, turn, lead) {
    const all = [...leads(now, turn, lead).values()];
    return all.length > 0 ? Math.max(...all) : kind.score ? lead : misere ? Infinity : -Infinity;
  }
  return {
    setup: `custom ${parts.map(written).join(" ")} rule="${clauses.map(({ text }) => text).join("; ")}"${misere ? " misere" : ""}`,
    scores: kind.score,
    leadByMove: leads(parts, 0, 0),
    lead: best(parts, 0, 0) + 0,
  };
}
