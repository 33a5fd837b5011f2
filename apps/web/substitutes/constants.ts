// Next's router wants one header's name from a CommonJS module of 2 kB. From the ES one, the rest can be left out.
export { NEXT_NAV_DEPLOYMENT_ID_HEADER } from "next/dist/esm/lib/constants";
