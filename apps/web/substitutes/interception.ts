// Stands in for Next's intercepting routes, of which the site has none.
export const INTERCEPTION_ROUTE_MARKERS: readonly string[] = [];
export const isInterceptionRouteAppPath = (): boolean => false;
