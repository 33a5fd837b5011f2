import type { Budget } from "../../base/budget";
import type { Program } from "../../language/program";
import { type Part, sizeOfPart, writePart } from "../../language/row";
import { searchedMoves } from "../../language/values";
import type { Component } from "../../solving/components";

const ENTRIES_WRITTEN_PER_STEP = 4;

/** A part for the misère search. Unlike the rules' list of moves, it lets a rule's fault through. */
export class PartComponent implements Component {
  readonly ruleset: string;
  readonly key: string;
  readonly #program: Program;
  readonly #part: Part;

  constructor(program: Program, part: Part) {
    this.ruleset = program.text;
    this.key = writePart(part);
    this.#program = program;
    this.#part = part;
  }

  options(budget: Budget): Component[][] {
    return searchedMoves(this.#program, this.#part, budget).map((pieces) =>
      pieces
        .filter((piece) => piece !== 0)
        .map((piece) => {
          budget.spend((sizeOfPart(piece) - 1) / ENTRIES_WRITTEN_PER_STEP);
          return new PartComponent(this.#program, piece);
        }),
    );
  }
}
