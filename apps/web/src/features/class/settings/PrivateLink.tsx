import type { TeacherView } from "@lastmove/protocol";
import Link from "next/link";
import type { ReactElement } from "react";
import { send } from "@/data/connection/socket";
import { classLink } from "@/data/links";
import { Aside, Panel } from "@/ui/Panel";
import { ShareLink } from "@/ui/ShareLink";
import { reachableOrigin } from "../common/reachableOrigin";
import { SecretLinkButton } from "./SecretLinkButton";

export function PrivateLink({ view }: { view: TeacherView }): ReactElement {
  const { id, teachers } = view;
  const hasAccount = teachers.some(({ isMe, username }) => isMe && username !== null);
  return (
    <Panel title="On another device">
      {hasAccount ? (
        <Aside>
          Sign in there, and you will find this class. A private link opens it without signing in.
        </Aside>
      ) : (
        <Aside>
          Only this browser knows that you are the teacher.{" "}
          <Link href="/account?form=sign-up" prefetch={false}>
            An account
          </Link>{" "}
          keeps your classes on every device. Without one, make a private link and keep it safe.
        </Aside>
      )}
      <SecretLinkButton
        label="Private link"
        warning="Whoever sees the link can become this class's teacher. Making one ends every earlier link, and shuts out those who came by one, and whoever opened the class, if that was not you. They can get back in only by the new link. Colleagues stay: those who sent or accepted an invitation."
        title="Your way back in"
        make={() => send("class:link", { id })}
      >
        {(secret) => (
          <ShareLink
            label="Private link"
            path={`${reachableOrigin(view)}${classLink(id)}#${secret}`}
          >
            Whoever opens this becomes this class's teacher, so keep it off the projector. It
            replaces any earlier link.
          </ShareLink>
        )}
      </SecretLinkButton>
    </Panel>
  );
}
