import clsx from "clsx";
import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactElement, ReactNode } from "react";
import { SiteHeader } from "@/site/SiteHeader";
import "./theme.css";
import "./base.css";

const heading = localFont({
  src: "../../../../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-soft-normal.woff2",
  weight: "100 900",
  variable: "--heading-font",
  adjustFontFallback: "Times New Roman",
});

const text = localFont({
  src: "../../../../node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
  weight: "300 900",
  variable: "--text-font",
});

export const metadata: Metadata = {
  title: { default: "Lastmove: games of pure thought", template: "%s · Lastmove" },
  description: "Play Nim, Cram and other mathematical games against a friend or a perfect bot.",
  // Each page's own title and description go with these.
  openGraph: { siteName: "Lastmove", type: "website" },
};

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#f7f0e3" },
    { media: "(prefers-color-scheme: dark)", color: "#1b1713" },
  ],
};

/** Tells the style sheets, before the first paint, that the exported page may not be the one asked for. */
const NOTE_QUERY = "document.documentElement.toggleAttribute('data-query',!!location.search)";

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en" className={clsx(heading.variable, text.variable)} suppressHydrationWarning>
      <head>
        <script>{NOTE_QUERY}</script>
        {/* A board that is painted while half of it is still on its way jumps when the rest comes. */}
        <link rel="expect" href="#end" blocking="render" />
      </head>
      <body>
        <SiteHeader />
        <main tabIndex={-1}>{children}</main>
        <div id="end" />
      </body>
    </html>
  );
}
