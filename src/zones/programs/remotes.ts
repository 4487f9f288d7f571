// Programs that run a command in a container or on another machine.

import { type Call, createSubshellScope, type Handler, type Scope, UNKNOWN } from "../analysis";
import { analyzeRead } from "../file-access";
import { hasNonProductionName } from "../production";
import { getOperands, getOptionValues, hasOption, splitOptions } from "../shell/arguments";
import { isOneOf } from "../wildcard";
import { classifyOperands } from "./files";
import { classifyByName } from "./names";

function createRemoteScope({ scope }: Call, remoteTarget: Scope["remoteTarget"], names: string[]): Scope {
  return {
    ...createSubshellScope(scope, { cwd: "~" }),
    remoteTarget,
    context: [...scope.context, ...names].slice(-50),
  };
}

const DOCKER_VALUE_OPTIONS =
  "-e --env --env-file -u --user -w --workdir -v --volume -p --publish --name --network --entrypoint --platform --mount -l --label --index --add-host -m --memory --cpus --pull --restart";
const GLOBAL_VALUE_OPTIONS =
  "-f --file -p --project-name --profile --env-file -H --host -c --context --project-directory";

export const REMOTES: Record<string, Handler> = {
  "ssh autossh": (call, runner) => {
    const valueOptions = "-i -p -l -o -F -J -L -R -D -E -b -c -m -S -W";
    const [, [host = "", ...rest]] = splitOptions(call.args, valueOptions);
    const command = splitOptions(rest, valueOptions)[1].join(" ");
    const scope = createRemoteScope(call, "host", [host]);
    return command
      ? runner.classifyScript(scope, command, call.input)
      : runner.classifyWords(scope, ["sh"], call.input);
  },
  tsh: ({ args, input, scope }, runner) => (args[0] === "ssh" ? runner.classifyWords(scope, args, input) : undefined),
  sshpass: ({ args, input, scope }, runner) => runner.classifyWords(scope, splitOptions(args, "-p -f")[1], input),
  "docker docker-compose": (call, runner) => {
    let [, words] = splitOptions(call.args, GLOBAL_VALUE_OPTIONS);
    if (isOneOf(words[0], "compose container")) [, words] = splitOptions(words.slice(1), GLOBAL_VALUE_OPTIONS);
    if (!isOneOf(words[0], "exec run up")) return undefined;
    const [, [service = "", ...command]] = splitOptions(words.slice(1), DOCKER_VALUE_OPTIONS);
    // A Compose service that is started for one job is named after it.
    if (words[0] !== "exec" && call.args[0] !== "run" && !command.length && /migrat|seed/.test(service))
      classifyByName(
        call.scope,
        service,
        call.args.filter((arg) => arg !== service),
      );
    if (words[0] === "up") return undefined;
    const clientArgs = call.args.slice(0, call.args.length - command.length);
    classifyOperands({ ...call, args: clientArgs });
    const image = clientArgs.at(-1) ?? "";
    // An image such as flyway/flyway has its program as the entry point.
    const entryPoint = /(?:^|\/)(flyway|liquibase|migrate|terraform|dbmate|stripe)(?:-cli)?(?::|$)/.exec(image)?.[1];
    const line = entryPoint && words[0] === "run" && call.args[0] === "run" ? [entryPoint, ...command] : command;
    return runner.classifyWords(createRemoteScope(call, "container", clientArgs), line, call.input) || UNKNOWN;
  },
  kubectl: (call, runner) => {
    const separatorIndex = call.args.indexOf("--");
    const clientArgs = call.args.slice(0, separatorIndex);
    if (separatorIndex < 0 || !clientArgs.some((arg) => isOneOf(arg, "exec rsh debug"))) return undefined;
    const names = [...clientArgs, call.scope.state.selected.get("kubectl") ?? ""];
    const command = call.args.slice(separatorIndex + 1);
    return runner.classifyWords(createRemoteScope(call, "host", names), command, call.input);
  },
  "pssh parallel-ssh pdsh clush": (call, runner) => {
    const [options, command] = splitOptions(call.args, "-h -H -w -g -l -p -t -x -o -e");
    return runner.classifyScript(createRemoteScope(call, "host", options), command.join(" "));
  },
  "dokku railway": (call, runner) => {
    const isRemote = call.program === "dokku" ? isOneOf(call.args[0], "run enter") : call.args[0] === "ssh";
    if (!isRemote) return undefined;
    const [options, rest] = splitOptions(call.args.slice(1), "-e -s -p --environment --service --project");
    const app = call.program === "dokku" ? rest.splice(0, 1) : [];
    return runner.classifyScript(createRemoteScope(call, "host", [...options, ...app]), rest.join(" "), call.input);
  },
  heroku: (call, runner) => {
    if (call.args[0] === "redis:cli")
      return runner.classifyWords(createRemoteScope(call, "host", call.args), ["redis-cli"], call.input);
    if (!isOneOf(call.args[0], "run run:detached run:inside")) return undefined;
    const valueOptions = "-a --app -r --remote -s --size -e --env";
    const command = call.args
      .slice(1)
      .filter(
        (arg, index) =>
          !isOneOf(arg.split("=")[0], `${valueOptions} -- --exit-code`) && !isOneOf(call.args[index], valueOptions),
      );
    return runner.classifyScript(
      createRemoteScope(call, "host", getOptionValues(call.args, valueOptions)),
      command.join(" "),
      call.input,
    );
  },
  "fly gcloud aws vagrant kamal eb az doctl cf": (call, runner) => {
    const { program, args } = call;
    const isFly = program === "fly";
    const isOperand = isOneOf(program, "kamal fly") && args.includes("exec");
    const verbs = isFly ? "ssh console" : program === "az" ? "ssh exec" : "ssh execute-command";
    if (!isOperand && !args.some((arg) => isOneOf(arg, verbs))) return undefined;
    // For fly, -c names the app's configuration.
    const command = isOperand
      ? getOperands(args, "-d --destination -a --app -c --config --timeout").at(-1)
      : getOptionValues(args, isFly ? "-C --command" : "-C -c --command --ssh-command")[0];
    const names = args.filter((arg) => !arg.includes(command ?? " "));
    // Without an explicit app, these target the same app as a plain deploy: production.
    if (isOneOf(program, "fly kamal") && !hasOption(args, "-a --app -d --destination") && !hasNonProductionName(names))
      names.push("production");
    return runner.classifyScript(
      createRemoteScope(call, program === "vagrant" ? "container" : "host", names),
      command ?? "",
    );
  },
  ansible: (call, runner) => {
    const [command] = getOptionValues(call.args, "-a --args");
    const [module = "command"] = getOptionValues(call.args, "-m --module-name");
    if (!command || !/(command|shell|raw)$/.test(module) || hasOption(call.args, "--check")) return undefined;
    return runner.classifyScript(
      createRemoteScope(
        call,
        "host",
        call.args.filter((arg) => arg !== command),
      ),
      command,
    );
  },
  "gpg age openssl": ({ args, scope }) => {
    for (const file of getOptionValues(args, "-in"))
      if (!hasOption(args, "-pubout -noout") || args.includes("-text")) analyzeRead(scope, file);
    return args.includes("-in") ? `${UNKNOWN}(openssl)` : undefined;
  },
};
