import type { StonesView } from "@lastmove/engine";
import { useState } from "react";
import { type Controls, useControls } from "../controls";

/** What one heap would lose, written as a move of that heap alone. */
interface Pick {
  readonly heap: number;
  readonly part: string;
}

interface Picks {
  /** The move that the picks so far make. */
  readonly move: string | undefined;
  controlsFor(heap: number): Controls | undefined;
}

/** Where a move may take from several heaps, pressing a stone picks it rather than plays. */
export function usePicks(view: StonesView): Picks {
  const controls = useControls();
  const [state, setState] = useState<{
    view: StonesView;
    picks: readonly Pick[];
    pointed?: Pick;
  }>();
  const { several } = view;
  if (controls === undefined || several === undefined)
    return { move: undefined, controlsFor: () => controls };
  // Each position starts afresh.
  const { picks = [], pointed } = state?.view === view ? state : {};

  const moveOf = (some: readonly Pick[]): string =>
    several.move(some.toSorted((a, b) => a.heap - b.heap).map(({ part }) => part));
  const moveIfAny = (some: readonly Pick[]): string | undefined =>
    some.length > 0 ? moveOf(some) : undefined;
  const without = (heap: number): Pick[] => picks.filter((pick) => pick.heap !== heap);
  /** One heap too many lets go of the earliest. */
  const adding = (pick: Pick): Pick[] => [...without(pick.heap), pick].slice(-several.most);

  function controlsFor(outer: Controls, heap: number): Controls {
    const partIn = (some: readonly Pick[]): string | undefined =>
      some.find((pick) => pick.heap === heap)?.part;
    function point(part: string | undefined): void {
      const pick = part === undefined ? undefined : { heap, part };
      setState({ view, picks, pointed: pick });
      outer.hover(moveIfAny(pick ? adding(pick) : picks));
    }
    function toggle(part: string): void {
      const next = partIn(picks) === part ? without(heap) : adding({ heap, part });
      setState({ view, picks: next });
      outer.aim(moveIfAny(next));
    }
    return {
      aimed: partIn(pointed?.heap === heap ? [pointed] : picks),
      aim: point,
      hover: point,
      press: toggle,
      play: toggle,
      describe: (part) =>
        `${outer.describe(moveOf(adding({ heap, part })))}${partIn(picks) === part ? ", chosen" : ""}`,
      markOf: (part) => outer.markOf(moveOf(adding({ heap, part }))),
    };
  }

  return { move: moveIfAny(picks), controlsFor: (heap) => controlsFor(controls, heap) };
}
