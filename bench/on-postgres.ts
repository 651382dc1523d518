import { succeeds } from "../scripts/run.js";

/** In a process of its own, since the temporary PostgreSQL lasts as long as one command. */
export const onPostgres = (file: string) => async (): Promise<boolean> =>
  succeeds("bash", ["scripts/with-postgres.sh", process.execPath, "--import", "tsx", file]);
