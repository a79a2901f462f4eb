import { serveJobs } from "../../engine/worker.ts";

serveJobs();
