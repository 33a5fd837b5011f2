import type { ReactElement } from "react";

/** Next shows this only if `app/global-error.tsx` fails too. It imports no style, which would be taken from the pages. */
export default function LastResort(): ReactElement {
  return (
    <html lang="en">
      <body>This page has stopped working. Please load it again.</body>
    </html>
  );
}
