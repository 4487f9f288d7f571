// Whole processes, timed alternately so that a change in load affects both sides equally.
import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { expect } from "vitest";

/** Returns a function that runs the program once, and throws if it fails. */
export function createCommandJob(program, args, options) {
  return () => {
    const given = typeof args === "function" ? args() : args;
    const { status, stdout, stderr } = spawnSync(program, given, { input: "", maxBuffer: 1 << 30, ...options });
    if (status !== 0) throw new Error(`${program} ${given.join(" ")} gave ${status}: ${stderr}${stdout}`);
    return `${stdout}`;
  };
}

const emptyNode = createCommandJob(process.execPath, ["-e", ""], { env: {} });

export const getMedian = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** The median milliseconds of each job, after `warmUp` runs that don't count. A job may be async. */
export async function measureMedians(jobs, { runs = 15, warmUp = 5 } = {}) {
  const times = jobs.map(() => []);
  for (let run = -warmUp; run < runs; run++) {
    for (const [at, job] of jobs.entries()) {
      const start = performance.now();
      await job();
      if (run >= 0) times[at].push(performance.now() - start);
    }
  }
  return times.map(getMedian);
}

export const formatMilliseconds = (time) => `${time < 10 ? time.toFixed(1) : Math.round(time).toLocaleString("en")} ms`;

/** A row of the table. A missed target fails the benchmark, after all rows are in. */
export function reportRow({ what, ours, beside = "", ratio = "", target = "", holds = true }) {
  appendFileSync(
    process.env.BENCH_ROWS,
    `| ${[what, ours, beside, ratio, `${target}${holds ? "" : " MISSED"}`].join(" | ")} |\n`,
  );
  expect.soft(holds, `${what}: ${target}`).toBe(true);
}

export async function reportSpeedup(what, ours, { peer, job, times, ...options }) {
  const [own, theirs] = await measureMedians([ours, job], options);
  const ratio = theirs / own;
  reportRow({
    what,
    ours: formatMilliseconds(own),
    beside: `${peer} ${formatMilliseconds(theirs)}`,
    ratio: `${ratio.toFixed(1)}× faster`,
    target: times && `≥ ${times}×`,
    holds: !times || ratio >= times,
  });
}

export async function reportStartupRatio(what, ours, { times, ...options } = {}) {
  const [own, empty] = await measureMedians([ours, emptyNode], options);
  const ratio = own / empty;
  reportRow({
    what,
    ours: formatMilliseconds(own),
    beside: `empty node ${formatMilliseconds(empty)}`,
    ratio: `${ratio.toFixed(1)}× its time`,
    target: times && `< ${times}×`,
    holds: !times || ratio < times,
  });
}
