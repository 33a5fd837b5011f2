import type { TeacherView } from "@lastmove/protocol";
import type { ReactElement } from "react";
import { Page } from "@/ui/Page";
import { useTitle } from "@/ui/useTitle";
import styles from "../common/forms.module.css";
import { AboutClass } from "./AboutClass";
import { Colleagues } from "./Colleagues";
import { DeleteClass } from "./DeleteClass";
import { PrivateLink } from "./PrivateLink";
import { Strangers } from "./Strangers";

export function SettingsTab(props: {
  view: TeacherView;
  refresh(): Promise<unknown>;
}): ReactElement {
  useTitle("Class settings");
  return (
    <Page title="Settings">
      <div className={styles.panels}>
        <div className={styles.stack}>
          <AboutClass {...props} />
          <Strangers {...props} />
        </div>
        <div className={styles.stack}>
          <Colleagues {...props} />
          <PrivateLink view={props.view} />
          <DeleteClass view={props.view} />
        </div>
      </div>
    </Page>
  );
}
