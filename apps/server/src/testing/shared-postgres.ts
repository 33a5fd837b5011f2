import { Postgres } from "./services";

/** Global setup of the tests that run again on PostgreSQL. Each makes a database of its own in it. */
export default async function startPostgres({ provide }) {
  const postgres = await new Postgres().start();
  provide("postgresUrl", postgres.url);
  return () => postgres.dispose();
}
