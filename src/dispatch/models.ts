// Selects the model of a worker and of a reviewer from the `models` setting.

import type { MachineSettings } from "../config/settings";
import type { Run } from "../runs/run";
import { findExhaustedLimit, type UsageBlocker, type UsageReading } from "../runs/usage";

/** Returns the model for the attempt after `failureCount` failed runs. `models` must not be empty. */
export function selectWorkerModel({ models }: MachineSettings, failureCount: number): string {
  return (models[failureCount] ?? models.at(-1)) as string;
}

/** Returns the second of `models`, or a later one if its usage limit is exhausted. Returns a blocker if all are. */
export function selectReviewModel(
  usage: UsageReading[],
  settings: MachineSettings,
  run: Pick<Run, "model">,
  now: number,
): string | UsageBlocker {
  const [, preferredModel = run.model, ...laterModels] = settings.models;
  const blocker = findExhaustedLimit(usage, settings, preferredModel, now);
  if (!blocker) return preferredModel;
  return laterModels.find((model) => !findExhaustedLimit(usage, settings, model, now)) ?? blocker;
}
