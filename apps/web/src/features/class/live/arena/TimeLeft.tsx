import type { ReactElement } from "react";
import { minutesAndSeconds } from "@/widgets/match/SeatClock";
import { useNow } from "@/widgets/match/useNow";
import { serverTime } from "../../common/serverTime";

export function TimeLeft({ endsAt }: { endsAt: number }): ReactElement {
  useNow(250);
  const seconds = Math.max(0, Math.ceil((endsAt - serverTime()) / 1000));
  return <span role="timer">{`${minutesAndSeconds(seconds * 1000)} left`}</span>;
}
