// Displays today's usage of the limits, and a chart of daily spend against `dailyUsd`.
import type { JSX } from "preact";
import type { Spend } from "../../runs/budget";
import { formatCount } from "../../system/text";
import type { RunsView } from "../../views/runs";
import { Gauge } from "./components";

export const formatCurrency = new Intl.NumberFormat("en", { style: "currency", currency: "USD" }).format;

function Tile({
  label,
  value,
  max,
  formatValue = String,
  limitedValue,
}: {
  label: string;
  value: number;
  max: number;
  formatValue?(value: number): string;
  /** The part of `value` that was unattended, if `max` limits only that part. */
  limitedValue?: number;
}): JSX.Element {
  return (
    <div class="tile">
      <p class="faint">{label}</p>
      <p>
        <b class="figure">{formatValue(value)}</b>{" "}
        <span class="faint limit">
          {limitedValue === undefined ? `of ${formatValue(max)}` : `(${limitedValue} of ${max} unattended)`}
        </span>
      </p>
      <Gauge label={label} value={limitedValue ?? value} max={max} />
    </div>
  );
}

function describeSpend({ day, usd, reserved, runs }: Spend): string {
  return `${day}: ${formatCurrency(usd)} in ${formatCount(runs, "run")}${reserved ? `, ${formatCurrency(reserved)} reserved` : ""}`;
}

export function Spending({ spend, limits, manualLandingCount }: RunsView): JSX.Element {
  const today = spend.at(-1) as Spend;
  const axisMax = Math.max(0.01, limits.dailyUsd, ...spend.map(({ usd, reserved }) => usd + reserved));
  const toPercentage = (usd: number): string => `${(100 * usd) / axisMax}%`;
  return (
    <>
      <div class="tiles">
        <Tile label="Spent today" value={today.usd} max={limits.dailyUsd} formatValue={formatCurrency} />
        <Tile label="Runs today" value={today.runs} max={limits.dailyRuns} />
        <Tile
          label="Landed today"
          value={today.landings + manualLandingCount}
          limitedValue={today.landings}
          max={limits.dailyLandings}
        />
      </div>
      <figure class="tile chart">
        <figcaption class="faint">
          Spend for each day{today.reserved > 0 && `; ${formatCurrency(today.reserved)} is reserved for what runs now`}
        </figcaption>
        <div class="plot">
          <div class="ceiling" style={{ bottom: toPercentage(limits.dailyUsd) }}>
            <span>ceiling {formatCurrency(limits.dailyUsd)}</span>
          </div>
          {spend.map((day) => (
            <div key={day.day} class="day" role="img" title={describeSpend(day)} aria-label={describeSpend(day)}>
              {day.reserved > 0 && <i class="reserved" style={{ height: toPercentage(day.reserved) }} />}
              {day.usd > 0 && (
                <i class={day.usd > limits.dailyUsd ? "over" : ""} style={{ height: toPercentage(day.usd) }} />
              )}
              <span>{day === today ? "today" : Number(day.day.slice(8))}</span>
            </div>
          ))}
        </div>
      </figure>
    </>
  );
}
