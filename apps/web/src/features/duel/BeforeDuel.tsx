import { useRouter } from "next/navigation";
import { type ReactElement, useEffect } from "react";
import type { FollowedDuel } from "@/data/connection/useDuel";
import { duelLink } from "@/data/duel-links";
import { Notice } from "@/ui/Notice";
import { onDemand } from "@/ui/onDemand";
import { duellistName } from "@/widgets/duel/words";
import styles from "./duel.module.css";
import { HowItWorks } from "./HowItWorks";
import { Invitation } from "./Invitation";
import { Search } from "./Search";
import { useQueue } from "./useQueue";

const DeadEnd = onDemand(async () => (await import("./DeadEnd")).DeadEnd);

/** A duel that has not begun: a place in the queue, an invitation, or either once it is called off. */
export function BeforeDuel({
  followed,
  gameTitle,
}: {
  followed: FollowedDuel;
  gameTitle: string;
}): ReactElement {
  const { duel, seat } = followed;
  const { movedTo, status, opponent } = duel;
  const router = useRouter();
  const queue = useQueue(followed);
  useEffect(() => {
    if (movedTo !== undefined) router.replace(duelLink(movedTo));
  }, [movedTo, router]);

  function content(): ReactElement {
    if (opponent !== "anyone") {
      return status === "waiting" ? (
        <Invitation followed={followed} gameTitle={gameTitle} />
      ) : (
        <DeadEnd title="This duel was called off">
          The invitation was withdrawn, or nobody accepted it in time.
        </DeadEnd>
      );
    }
    if (movedTo !== undefined || queue.isLeaving || (status === "waiting" && seat !== null))
      return <Search queue={queue} isFound={movedTo !== undefined} />;
    return status === "waiting" ? (
      <DeadEnd title={`${duellistName(duel, 0)} is looking for an opponent`}>
        Stay to watch the duel, or look for one yourself.
      </DeadEnd>
    ) : (
      <DeadEnd title="The search has stopped">
        A search goes on only while its page is open.
      </DeadEnd>
    );
  }

  return (
    <div className={styles.columns}>
      <div className={styles.stack}>
        {content()}
        <Notice>{queue.error}</Notice>
      </div>
      <HowItWorks />
    </div>
  );
}
