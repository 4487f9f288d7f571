// A real IMAP server on loopback, with its own settings, certificate and mail in a scratch directory.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { findProgram, requirePrograms } from "./prerequisites";
import { createTempDirectory } from "./scratch";

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" }).trim();

async function findFreePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

// dovecot refuses to handle logins or mail as root, so it runs under other accounts.
function accounts() {
  if (process.getuid() === 0) return { login: "dovenull", internal: "dovecot", group: "dovecot", owner: "nobody" };
  const { username } = userInfo();
  return { login: username, internal: username, group: run("id", "-gn"), owner: username };
}

const settings = ({ folder, port, plainPort, login, internal, group, uid, gid }) => `
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/log
listen = 127.0.0.1
protocols = imap
ssl = required
ssl_cert = <${folder}/cert.pem
ssl_key = <${folder}/key.pem
default_login_user = ${login}
default_internal_user = ${internal}
default_internal_group = ${group}
first_valid_uid = 1
auth_failure_delay = 0
mail_location = maildir:${folder}/mail
passdb {
  driver = passwd-file
  args = ${folder}/users
}
userdb {
  driver = static
  args = uid=${uid} gid=${gid} home=${folder}/mail
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${plainPort}
  }
  inet_listener imaps {
    port = ${port}
  }
}
`;

export async function startDovecot(context) {
  requirePrograms(context, "dovecot", "openssl");
  const folder = createTempDirectory();
  const users = accounts();
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(run("id", flag, users.owner)));
  const [port, plainPort] = [await findFreePort(), await findFreePort()];
  const mail = join(folder, "mail");
  const ca = join(folder, "cert.pem");
  chmodSync(folder, 0o755);
  for (const part of ["", "cur", "new", "tmp"]) {
    mkdirSync(join(mail, part));
    chownSync(join(mail, part), uid, gid);
  }
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost";
  run(
    "openssl",
    ...request.split(" "),
    "-addext",
    "subjectAltName=IP:127.0.0.1",
    "-keyout",
    join(folder, "key.pem"),
    "-out",
    ca,
  );
  writeFileSync(join(folder, "users"), "sam@example.com:{PLAIN}open-sesame\n");
  writeFileSync(join(folder, "dovecot.conf"), settings({ folder, port, plainPort, uid, gid, ...users }));

  let server = null;
  let delivered = 0;
  const start = async () => {
    server = spawn(findProgram("dovecot"), ["-F", "-c", join(folder, "dovecot.conf")], {
      stdio: "ignore",
      detached: true,
    });
    const receivesGreeting = async () => {
      const socket = connect(plainPort, "127.0.0.1");
      await once(socket, "data").finally(() => socket.destroy());
    };
    await vi.waitFor(receivesGreeting, { timeout: 30_000, interval: 30 });
  };
  const stop = async () => {
    if (server.exitCode !== null || server.signalCode !== null) return;
    process.kill(-server.pid, "SIGKILL");
    await once(server, "exit");
    rmSync(join(folder, "run/master.pid"), { force: true });
  };
  onTestFinished(stop);
  await start();

  return {
    account: {
      host: "127.0.0.1",
      port,
      user: "sam@example.com",
      passwordCommand: "echo open-sesame",
      folder: "INBOX",
      ca,
    },
    plainPort,
    start,
    stop,
    deliver(message, arrived = new Date()) {
      const file = join(mail, "new", `${1_700_000_000 + delivered++}.test`);
      writeFileSync(file, message);
      chownSync(file, uid, gid);
      utimesSync(file, arrived, arrived);
    },
    /** Each message with its flags, which a maildir keeps in the file's name. */
    messages: () =>
      ["cur", "new"]
        .flatMap((part) =>
          readdirSync(join(mail, part)).map((name) => [name, readFileSync(join(mail, part, name), "latin1")]),
        )
        .map(([name, text]) => `${name.replace(/:2,$/, "")} ${text}`)
        .sort(),
    /** As after a restore from backup: a new UIDVALIDITY, and other UIDs for the same messages. */
    renumber() {
      for (const name of readdirSync(mail).filter((name) => name.startsWith("dovecot"))) rmSync(join(mail, name));
      writeFileSync(join(mail, "dovecot-uidlist"), `3 V${1000 + delivered} N500\n`);
      chownSync(join(mail, "dovecot-uidlist"), uid, gid);
    },
  };
}
