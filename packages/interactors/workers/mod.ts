export { createPool, serve, type WorkerPool, workerSetup } from "./worker_pool.ts";
