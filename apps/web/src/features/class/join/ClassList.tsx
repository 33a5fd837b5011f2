import type { OwnClasses } from "@lastmove/protocol";
import Link from "next/link";
import { Fragment, type ReactElement } from "react";
import { classLink } from "@/data/links";
import { ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Aside, Panel } from "@/ui/Panel";
import { expiryWarning } from "../common/expiry";

export function ClassList({ classes, isGuest }: OwnClasses & { isGuest: boolean }): ReactElement {
  return (
    <Panel title="Your classes">
      {classes.map(({ id, code, title, role, expiresAt }) => (
        <Fragment key={id}>
          <ButtonLink prefetch={false} href={classLink(id)}>
            <span>
              Back to <bdi translate="no">{title ?? code}</bdi>, as{" "}
              {role === "teacher" ? "its teacher" : "a pupil"}
            </span>
          </ButtonLink>
          <Notice>{expiryWarning(expiresAt, Date.now())}</Notice>
        </Fragment>
      ))}
      {isGuest && classes.some(({ role }) => role === "teacher") && (
        <Aside>
          Only this browser knows that you are the teacher.{" "}
          <Link href="/account?form=sign-up" prefetch={false}>
            An account
          </Link>{" "}
          keeps your classes on every device.
        </Aside>
      )}
    </Panel>
  );
}
