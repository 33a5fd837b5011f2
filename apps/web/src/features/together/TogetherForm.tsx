import { readSetup } from "@lastmove/engine";
import { type ReactElement, useMemo } from "react";
import { togetherLink } from "@/data/links";
import { usePersisted } from "@/data/store/persisted";
import { BoardLayout } from "@/ui/BoardLayout";
import { ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Actions, Panel } from "@/ui/Panel";
import { ChooseGame } from "@/widgets/setup/ChooseGame";
import { PartRules } from "@/widgets/setup/PartRules";
import { Preview } from "@/widgets/setup/Preview";
import styles from "@/widgets/setup/setup.module.css";
import { useDealer } from "@/widgets/setup/useDealer";
import { useDraft } from "@/widgets/setup/useDraft";
import { savedGames } from "@/widgets/together/saved";
import { TogetherButton } from "@/widgets/together/TogetherButton";

export function TogetherForm({ isExample }: { isExample: boolean }): ReactElement {
  const draft = useDraft("nim 3 4 5");
  const dealer = useDealer(draft.type);
  const { position } = draft;
  const latest = usePersisted(savedGames).find(({ moves }) => moves.length > 0)?.setup;
  const last = useMemo(() => (latest === undefined ? undefined : readSetup(latest)), [latest]);
  const isFresh = dealer.dealt === position.setup;
  const isDealing = dealer.dealing.state === "working";

  return (
    <div className={styles.page}>
      <BoardLayout
        title="Two on one device"
        rule={position.rule}
        isExample={isExample}
        board={<Preview draft={draft} />}
      >
        <PartRules position={position} />
        <Panel>
          <ChooseGame draft={draft} dealer={dealer} onSetup={draft.type} />
        </Panel>
        <div className={styles.startBar}>
          <Notice>{draft.problem ?? position.unplayable?.message}</Notice>
          <Actions>
            <TogetherButton draft={draft} isFresh={isFresh} busy={isDealing} tone="primary">
              Start
            </TogetherButton>
            {last?.ok && (
              <ButtonLink href={togetherLink(last.value.setup)} prefetch={false}>
                Back to {last.value.game.title}
              </ButtonLink>
            )}
          </Actions>
        </div>
      </BoardLayout>
    </div>
  );
}
