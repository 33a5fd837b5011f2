import { type RefObject, useLayoutEffect, useState } from "react";

/** In pixels. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

const BOTTOM_MARGIN = 8;

/** An element's width, and the height from its top to the bottom of the screen before any scrolling. */
export function useRoom(element: RefObject<HTMLElement | null>): Room {
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);

  useLayoutEffect(() => {
    function measure(): void {
      const box = element.current?.getBoundingClientRect();
      if (box === undefined) return;
      const top = Math.round(box.top + window.scrollY);
      setWidth(Math.floor(box.width));
      setHeight(document.documentElement.clientHeight - top - BOTTOM_MARGIN);
    }
    measure();
    // Whatever appears above the element also changes the height of the body.
    const sizes = new ResizeObserver(measure);
    sizes.observe(document.body);
    if (element.current) sizes.observe(element.current);
    window.addEventListener("resize", measure);
    return () => {
      sizes.disconnect();
      window.removeEventListener("resize", measure);
    };
  }, [element]);

  return { width, height };
}
