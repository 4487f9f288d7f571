// The Portfolio page: ranked projects with their commit activity and health checks.
import type { JSX } from "preact";
import type { HealthCheck } from "../../portfolio/health";
import { formatCount } from "../../system/text";
import type { PortfolioView } from "../../views/portfolio";
import { useLiveView } from "./api";
import { Empty, getProjectUrl, Header, LoadBoundary, Problems, Tag, UntrustedTag } from "./components";
import { OrderLink } from "./order";

function ActivityChart({
  days,
  counts,
  maxCount,
}: {
  days: string[];
  counts: number[];
  maxCount: number;
}): JSX.Element {
  const total = formatCount(
    counts.reduce((sum, count) => sum + count, 0),
    "commit",
  );
  return (
    <figure class="activity">
      <div role="img" aria-label={`${total} in the last ${days.length} days`}>
        {days.map((day, index) => {
          const count = counts[index] ?? 0;
          return (
            <i
              key={day}
              class={count ? "bar some" : "bar"}
              title={`${day}: ${formatCount(count, "commit")}`}
              style={{ height: count ? `${15 + 85 * Math.sqrt(count / maxCount)}%` : undefined }}
            />
          );
        })}
      </div>
      <figcaption>
        {total} in {days.length / 7} weeks
      </figcaption>
    </figure>
  );
}

function HealthTag({ ok, status, error, ms, url }: HealthCheck): JSX.Element {
  return (
    <span title={url}>
      <Tag tone={ok ? "good" : "bad"}>{ok ? `site up, ${ms} ms` : `site down: ${status ?? error}`}</Tag>
    </span>
  );
}

function Ranking({ days, projects, problems, health }: PortfolioView & { health?: HealthCheck[] }): JSX.Element {
  const maxCount = Math.max(1, ...projects.flatMap(({ activity }) => activity));
  if (!projects.length && !problems.length) {
    return (
      <Empty title="No projects yet">
        Say where your repositories are: <code>mithra config roots ~/code</code>
      </Empty>
    );
  }
  return (
    <>
      <Problems lines={problems} />
      <ol class="list">
        {projects.map(
          ({ name, reason, next, quiet: inactiveDays, resting, atWork, ahead, error, problem, activity }, index) => {
            const healthCheck = health?.find(({ project }) => project === name);
            return (
              <li
                key={name}
                class={`row ranked ${inactiveDays ? "urgent" : ""} ${resting ? "resting" : ""}`}
                data-item
                tabIndex={-1}
              >
                <span class="rank">{index + 1}</span>
                <div>
                  <div class="meta">
                    <h3>
                      <a href={getProjectUrl(name)}>{name}</a>
                    </h3>
                    {inactiveDays && <Tag tone="warn">quiet for {inactiveDays} days</Tag>}
                    {resting && <Tag>resting</Tag>}
                    {atWork.length > 0 && <Tag tone="info">{atWork.length} at work</Tag>}
                    {ahead ? <Tag>{ahead} unpushed</Tag> : null}
                    {healthCheck && <HealthTag {...healthCheck} />}
                  </div>
                  <p class="excerpt">{reason}</p>
                  {next && (
                    <p class="next">
                      <span class="faint">Next</span> <OrderLink project={name} {...next} /> <UntrustedTag {...next} />{" "}
                      {next.yours && <span class="faint">({next.yours})</span>}
                    </p>
                  )}
                  {(error ?? problem) && <p class="bad">{error ?? problem}</p>}
                </div>
                <ActivityChart days={days} counts={activity} maxCount={maxCount} />
              </li>
            );
          },
        )}
      </ol>
    </>
  );
}

export function PortfolioPage(): JSX.Element {
  const view = useLiveView("portfolio", {});
  const health = useLiveView("health", {});
  return (
    <div class="page">
      <Header title="Portfolio" about="Ranked by focus, open work and neglect." />
      <LoadBoundary view={view}>{(portfolio) => <Ranking {...portfolio} health={health.data} />}</LoadBoundary>
    </div>
  );
}
