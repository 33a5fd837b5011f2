import type { ReactElement, ReactNode } from "react";
import { Button } from "@/ui/Button";
import type { LoadedMatch } from "@/widgets/match/MatchLoader";
import { MatchView } from "@/widgets/match/MatchView";
import { useShownMatch } from "@/widgets/match/useShownMatch";

interface Props {
  readonly loaded: LoadedMatch;
  readonly revealed: boolean;
  readonly hints: ReactNode;
  onAgain(): void;
}

export function ClassMatch({ loaded, revealed, hints, onAgain }: Props): ReactElement {
  const action = (
    <Button tone="primary" onClick={onAgain}>
      Play the bot
    </Button>
  );
  return (
    <MatchView
      shown={useShownMatch(loaded)}
      mayExplain={revealed}
      above={hints}
      whenOver={{ caption: { action } }}
    />
  );
}
