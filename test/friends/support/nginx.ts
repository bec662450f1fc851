import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { patiently, scratch } from "../../support/rps.ts";
import { findTool } from "../../support/tools.ts";

export const nginx = findTool(["nginx"], "-v");

/** Runs nginx with this `http` block until the test ends, with a certificate for loopback. */
export async function proxy(port, http, events = "events {}") {
  const folder = scratch();
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path tmp;`)
    .join(" ");
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; ${events}
    http { access_log off; ${temporary} ssl_certificate cert.pem; ssl_certificate_key key.pem; ${http} }`,
  );
  const running = spawn(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "ignore" });
  onTestFinished(() => void running.kill("SIGKILL"));
  await vi.waitFor(() => once(connect(port, "127.0.0.1").end(), "connect"), patiently);
  return { certificate: join(folder, "cert.pem"), stop: () => running.kill("SIGKILL") && once(running, "exit") };
}
