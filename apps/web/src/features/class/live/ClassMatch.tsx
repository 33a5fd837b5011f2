import type { ReactElement, ReactNode } from "react";
import type { LoadedMatch } from "@/widgets/match/MatchLoader";
import { MatchView } from "@/widgets/match/MatchView";
import { useShownMatch } from "@/widgets/match/useShownMatch";
import { WhoStarts } from "./arena/WhoStarts";

interface Props {
  readonly loaded: LoadedMatch;
  readonly revealed: boolean;
  /** Goes under the players. */
  readonly above: ReactNode;
  /** The button that is offered once the match is over. */
  readonly next: ReactNode;
}

export function ClassMatch({ loaded, revealed, above, next }: Props): ReactElement {
  const shown = useShownMatch(loaded);
  return (
    <MatchView
      shown={shown}
      mayExplain={revealed}
      above={shown.match.status === "waiting" ? <WhoStarts shown={shown} /> : above}
      whenOver={{ caption: { action: next } }}
    />
  );
}
