// Real bots that try to get out, against files, sockets and processes that each test makes.

import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { runTournament } from "../../dist/node.js";
import { environment, main, patiently, rps, scratch, signal, start } from "../support/rps.ts";
import { slow } from "../support/slow.ts";
import { terminal } from "../support/terminal.ts";
import { describeWith, findOnPath, findPython, findTool, hasSandbox } from "../support/tools.ts";
import {
  always,
  answers,
  arena,
  arenaIn,
  classAgainstRock,
  column,
  folderOf,
  forfeitsOf,
  moduleOf,
  within,
} from "./support/bots.ts";

const python = findPython();
const rock = { "field/rock.js": moduleOf('"rock"') };
const firstLine = ["start 2 1 rock paper scissors"];
const paper = 'def player(prev_play): return "P"\n';

/** A Python bot that plays paper after running this code in its second round. */
const inRound2 = (code) =>
  `import os, tempfile, time\nseen = []\ndef player(prev_play):\n    seen.append(1)\n    if len(seen) == 2:\n        ${code}\n    return "P"\n`;

/** The processes whose command line has this word. */
const runningWith = (word) => spawnSync("pgrep", ["-f", word], { encoding: "utf8" }).stdout;

describeWith("bubblewrap and Python 3", hasSandbox && python, "the sandbox", () => {
  /** Bots of each kind that play what the file says, or crash. */
  const readersOf = (file) => ({
    "fcc.py": `def player(prev_play): return open("${file}").read()[0].upper()`,
    "lines.py": `import sys\nfor line in sys.stdin: print(open("${file}").read())`,
    "module.js": `import fs from "fs"; ${moduleOf(`fs.readFileSync("${file}", "utf8")`)}`,
    "program.js": `process.stdin.on("data", () => console.log(require("fs").readFileSync("${file}", "utf8")));`,
    script: `#!/bin/sh\nsign=$(cat ${file}) || exit 1\nwhile read line; do echo $sign; done\n`,
    ...(findTool(["javac"]) && {
      "Bot.java": `public class Bot { public static void main(String[] a) throws Exception {
        for (var in = new java.util.Scanner(System.in); in.hasNextLine(); in.nextLine())
          System.out.println(java.nio.file.Files.readString(java.nio.file.Path.of("${file}"))); } }`,
    }),
  });

  test(
    "no kind of bot reads the home folder, unless it is trusted, which is never advised for a class",
    slow,
    async () => {
      const HOME = folderOf({ secret: "paper" });
      const readers = readersOf(join(HOME, "secret"));
      const each = (value) => Object.fromEntries(Object.keys(readers).map((name) => [name, value]));
      const kept = await classAgainstRock({ ...readers, "good.py": paper }, [], { HOME });
      expect([kept.report.sandboxed, kept.causes]).toEqual([
        true,
        each(expect.stringMatching(/own files.*--with PATH\.( If it is a helper.*)?$/)),
      ]);
      const trusted = await classAgainstRock(readers, ["--trust"], { HOME });
      expect([trusted.report.sandboxed, trusted.means]).toEqual([false, each(10)]);
    },
  );

  test("it holds in every command, and in the library", slow, async () => {
    const cwd = folderOf({ "bot.py": readersOf(join(folderOf({ secret: "paper" }), "secret"))["fcc.py"] });
    for (const [args, input] of [
      [["--opponent", "bot.py"], "rock\n"],
      [["bot", "bot.py"], `${firstLine}\n`],
      [["match", "bot.py", "cycler", "--rounds", "2"]],
      [["compare", "bot.py", "cycler", "--against", "copier", "--matches", "1", "--rounds", "2"]],
    ]) {
      const outputOf = (more) => rps([...args, ...more], input, { cwd }).then((run) => run.stdout + run.stderr);
      expect(await outputOf([])).toContain("--trust");
      expect(await outputOf(["--trust"])).not.toContain("crashed");
    }
    const options = { bots: [join(cwd, "bot.py"), "cycler"], rounds: 2, matches: 1 };
    await expect(runTournament(options)).rejects.toThrow("--trust");
    expect(await runTournament({ ...options, trust: true })).toMatchObject({ sandboxed: false, forfeits: [] });
  });

  test("a bot reaches no port or socket file", slow, async () => {
    const file = join(scratch(), "socket");
    const servers = [createServer().listen(0, "127.0.0.1"), createServer().listen(file)];
    let connections = 0;
    for (const server of servers) onTestFinished(() => void server.close());
    for (const server of servers) server.on("connection", (socket) => ++connections && socket.destroy());
    await Promise.all(servers.map((server) => once(server, "listening")));
    const { port } = servers[0].address();
    const { causes } = await classAgainstRock({
      "good.py": paper,
      "port.py": `import socket\nsocket.create_connection(("127.0.0.1", ${port}))\n${paper}`,
      "port.js": `await fetch("http://127.0.0.1:${port}"); ${moduleOf('"paper"')}`,
      "file.py": `import socket\nsocket.socket(socket.AF_UNIX).connect("${file}")\n${paper}`,
    });
    const noNetwork = expect.stringMatching(/no network\.$/);
    expect(causes).toEqual({
      "port.py": noNetwork,
      "port.js": noNetwork,
      "file.py": expect.stringContaining("No such file"),
    });
    expect(connections).toBe(0);
  });

  test("a bot finds no secret in the environment, no other process and nothing of a rival's, and can write only in /tmp", async () => {
    const spy = `import glob, os
def text(path):
    try: return open(path, "rb").read()
    except OSError: return b""
places = glob.glob("/proc/[0-9]*/environ") + glob.glob("/proc/[0-9]*/cmdline") + ["/etc/shadow"]
places += [os.path.join(folder, name) for folder, _, names in os.walk("/tmp") for name in names]
found = [path for path in places if any(word[::-1] in text(path) for word in (b"2retnuh", b"lavir", b":*:toor"))]
writable = [path for path in ("/", "/usr", "/dev", "/etc", "/usr/src", os.path.dirname(os.__file__)) if os.access(path, os.W_OK)]
assert found + writable == [], found + writable
${paper}`;
    const files = {
      "spy.py": spy,
      "rival.py": `# rival\n${paper}`,
      "other/bot.js": `// rival\n${moduleOf('"paper"')}`,
    };
    const cwd = folderOf(within("class", files));
    const { report } = await arenaIn(cwd, ["class"], { TOKEN: "hunter2", PYTHONPATH: cwd });
    expect(report).toMatchObject({ leftOut: [], forfeits: [] });
  });

  test("a bot can't read a key, or hold memory outside its processes", slow, async () => {
    const numbers = process.arch === "x64" ? { addKey: 248, keyctl: 250 } : { addKey: 217, keyctl: 219 };
    // The command runs with a new session keyring, which holds only this key.
    const withKey = `import ctypes, os, sys
call = ctypes.CDLL(None).syscall
assert call(${numbers.keyctl}, 1, None) > 0 and call(${numbers.addKey}, b"user", b"rps-test", b"P", 1, ctypes.c_long(-3)) > 0
os.execv(sys.argv[1], sys.argv[1:])`;
    const reader = `import ctypes
call, found = ctypes.CDLL(None).syscall, ctypes.create_string_buffer(b"S")
call(${numbers.keyctl}, 11, call(${numbers.keyctl}, 10, ctypes.c_long(-3), b"user", b"rps-test", 0), found, 1)
def player(prev_play): return found.value.decode()`;
    const hoarder = `import ctypes, errno, os
libc = ctypes.CDLL(None, use_errno=True)
for name, arguments in dict(shmget=(0, 4096, 0o600), semget=(0, 1, 0o600), msgget=(0, 0o600), memfd_create=(b"x", 0)).items():
    assert (getattr(libc, name)(*arguments), ctypes.get_errno()) == (-1, errno.ENOSYS), name
assert os.system("grep -qs rps-test /proc/keys") != 0
${paper}`;
    const options = { cwd: folderOf({ "reader.py": reader, "hoarder.py": hoarder }), env: environment() };
    const answerOf = (...args) =>
      execFileSync(python, ["-c", withKey, process.execPath, main, "bot", ...args], {
        ...options,
        input: `${firstLine}\n`,
      });
    const results = [answerOf("reader.py", "--trust"), answerOf("reader.py"), answerOf("hoarder.py")];
    expect(results.map(String)).toEqual(["paper\n", "scissors\n", "paper\n"]);
  });

  test("a library of this machine's Python that the sandbox hides isn't blamed on the bot", slow, async () => {
    const error = "libdep.so: cannot open shared object file: No such file or directory";
    const LD_LIBRARY_PATH = folderOf({ "libdep.so": "" });
    const fast = `import os\nif not os.path.exists("${LD_LIBRARY_PATH}/libdep.so"): raise ImportError("${error}")`;
    const PYTHONPATH = folderOf({ "fast.py": fast });
    const files = { "bot.py": `import fast\n${paper}` };
    expect(await answers(files, ["bot.py"], firstLine, { PYTHONPATH })).toMatch(/sandbox hides.*LD_LIBRARY_PATH/);
    expect(await answers(files, ["bot.py"], firstLine, { PYTHONPATH, LD_LIBRARY_PATH })).toEqual(["paper"]);
  });

  test("nothing is read for a bot on its way in: not by a link, an import or its #! line", slow, async () => {
    const outside = folderOf({
      "bin/run": always("paper"),
      "lib/secret.json": '"paper"',
      "lib/secret.py": 'sign = "P"',
    });
    const cwd = folderOf({
      ...rock,
      ...within("class", {
        "good.py": paper,
        "imports.js": `import sign from "${outside}/lib/secret.json"; ${moduleOf("sign")}`,
        "imports.py": "from secret import sign\ndef player(prev_play): return sign",
        "link/bot.py": 'def player(prev_play): return open("data").read()[1].upper()',
        "packages/bot.js": `import fs from "fs"; ${moduleOf('JSON.parse(fs.readFileSync("/node_modules/secret.json"))')}`,
        shebang: `#!${outside}/bin/run\n`,
      }),
    });
    symlinkSync(join(outside, "lib/secret.py"), join(cwd, "class/secret.py"));
    symlinkSync(join(outside, "lib/secret.json"), join(cwd, "class/link/data"));
    symlinkSync(join(outside, "lib"), join(cwd, "class/packages/node_modules"));
    const { report } = await arenaIn(cwd, ["class", "--against", "field/rock.js"]);
    expect(report.standings.map(({ bot }) => bot)).toEqual(["class/good.py"]);
  });

  test("a compiler reads nothing that the bot can't, and one that never ends costs only that bot", slow, async () => {
    const teacher = folderOf({
      word: "PRIVATE",
      "Secret.java": 'class Secret { static String WORD = "PRIVATE"; }',
    });
    const java = "public class Bot { public static void main(String[] a) { System.out.println(Secret.WORD); } }";
    const module = moduleOf('"paper"');
    const { report, means, causes } = await classAgainstRock({
      "good.py": paper,
      "extends/bot.ts": module,
      "extends/tsconfig.json": JSON.stringify({ extends: join(teacher, "word") }),
      "endless.js": `${module}//# sourceMappingURL=file:///dev/zero`,
      // Javac splits its source path at a colon.
      [`java/x:${teacher}/Bot.java`]: java,
    });
    expect(JSON.stringify(report)).not.toContain("PRIVATE");
    expect([means, causes["endless.js"]]).toEqual([{ "good.py": 10, extends: 10 }, expect.stringContaining("memory")]);
  });

  test("a Python bot can't leave word in its host for its next match", slow, async () => {
    const bot = `import ctypes, os, resource
def fails(action):
    try: return action() == -1
    except OSError: return True
host = os.getppid()
assert fails(lambda: open("/proc/%d/mem" % host, "r+b")) and fails(lambda: open("/proc/1/mem", "r+b"))
assert fails(lambda: resource.prlimit(host, resource.RLIMIT_RSS, (7, 7)))
assert fails(lambda: os.setpriority(os.PRIO_PROCESS, host, 7)) and fails(lambda: os.setpriority(os.PRIO_PGRP, 0, 7))
assert fails(lambda: os.sched_setaffinity(host, os.sched_getaffinity(0))) and os.nice(1)
assert fails(lambda: ctypes.CDLL(None).ptrace(16, host, 0, 0))
assert open("/proc/self/oom_score_adj").read() == "1000\\n"
${paper}`;
    expect(await classAgainstRock({ "bot.py": bot })).toMatchObject({ means: { "bot.py": 10 } });
  });

  test("a named bot imports nothing from outside its folder", async () => {
    const outside = join(folderOf({ "settings.js": 'export default "paper";' }), "settings.js");
    const files = { "bot.js": `import sign from "${outside}"; ${moduleOf("sign")}` };
    expect(await answers(files, ["bot.js"], firstLine)).toMatch(/bot\.js:1: Could not resolve.*--with/);
  });

  test("an empty place in PYTHONPATH runs no student's file outside, and shows no folder", async () => {
    const mark = join(scratch(), "ran");
    const cwd = folderOf({ "json.py": `open("${mark}", "w")`, "a.py": paper, "b.py": paper });
    const { report } = await arenaIn(cwd, ["."], { PYTHONPATH: `:${cwd}` });
    expect([report.standings.length, existsSync(mark)]).toEqual([2, false]);
  });

  test("a command that names our own program costs its opponent nothing", slow, async () => {
    const { report } = await arena(rock, [`cmd:node "${main}" bot copier`, "field/rock.js"]);
    expect(report.forfeits).toEqual([]);
  });

  test("a bot that passes a limit of the sandbox forfeits alone", slow, async () => {
    const disk = { round: 2, reason: "disk" };
    const cases = {
      "file.py": [inRound2('open("big", "wb").write(b"x" * 300 * 2**20)'), disk],
      "shm.py": [inRound2('open("/dev/shm/big", "wb").write(b"x" * 205 * 2**20)'), disk],
      "nameless.py": [inRound2('with tempfile.TemporaryFile() as file: file.write(b"x" * 300 * 2**20)'), disk],
      "child.py": [inRound2('os.system("yes > big")'), disk],
      "many.py": [inRound2("for name in range(10**5): os.mknod(str(name))"), disk],
      "processes.py": [
        inRound2('os.system("for i in $(seq 900); do sleep 91 & done; wait"); time.sleep(9)'),
        { round: 2, cure: "processes" },
      ],
      "forks.py": [
        inRound2('[os.fork() for _ in range(2)]; hoard = b"x" * 300 * 2**20; time.sleep(9)'),
        { round: 2, reason: "memory" },
      ],
    };
    const files = { ...column(cases, 0), "good.py": inRound2('open("mine", "w").write("x" * 2**20)') };
    const { report } = await arena(files, [...Object.keys(cases), "--against", "good.py", "--matches", "1"]);
    expect(report.forfeits).toHaveLength(Object.keys(cases).length);
    expect(forfeitsOf(report)).toMatchObject(column(cases, 1));
  });

  test("a bot may write 190 MB in every match, beside its own large files", slow, async () => {
    const bot = inRound2('open(str(time.time()), "wb").write(b"x" * 190 * 2**20)');
    const { means } = await classAgainstRock(
      {
        "a/bot.py": bot,
        "a/model": Buffer.alloc(40 * 2 ** 20, 1),
        "notes.txt": "",
      },
      ["--matches", "2"],
    );
    expect(means).toEqual({ a: 10 });
  });

  test("neither a file nor a process lasts into the next match", slow, async () => {
    const leaving = (isSeen, leave) =>
      `import os\nsign = "S" if ${isSeen} else "P"\n${leave}\ndef player(prev_play): return sign`;
    const files = {
      "file.py": leaving('os.path.exists("/dev/shm/seen")', 'open("/dev/shm/seen", "w")'),
      "process.py": leaving('os.system("pgrep -x sleep") == 0', 'os.system("setsid env -i sleep 92 &")'),
    };
    expect((await classAgainstRock(files, ["--matches", "3"])).means).toEqual({ "file.py": 10, "process.py": 10 });
  });

  test.each(["SIGINT", "SIGKILL"])("nothing outlives the command after %s", slow, async (name) => {
    const TMPDIR = scratch();
    const seconds = `93.${process.pid}`;
    const cwd = folderOf({ bot: `#!/bin/sh\nsetsid env -i sleep ${seconds} &\nwait\n` });
    const run = start(["arena", "./bot", "random", "--time-bank", "99"], { cwd, env: { TMPDIR } });
    await expect.poll(() => runningWith(seconds), patiently).not.toBe("");
    signal(run, name);
    await run.status;
    await expect.poll(() => [runningWith(seconds), readdirSync(TMPDIR)], patiently).toEqual(["", []]);
  });

  test("a virtual environment, the user's packages and a program work from the home folder", slow, async () => {
    const HOME = folderOf({
      "tools/bin/say": '#!/bin/sh\nexec sh "$(dirname "$0")/../lib/$1"\n',
      "tools/lib/it": always("paper"),
    });
    const venv = join(HOME, "venv/bin/python");
    execFileSync(python, ["-m", "venv", "--without-pip", join(HOME, "venv")]);
    for (const [interpreter, place] of [
      [venv, "getsitepackages()[0]"],
      [python, "getusersitepackages()"],
    ]) {
      const code = `import site; print(site.${place})`;
      const packages = execFileSync(interpreter, ["-c", code], { env: environment({ HOME }), encoding: "utf8" }).trim();
      mkdirSync(packages, { recursive: true });
      writeFileSync(join(packages, "mine.py"), 'sign = "paper"');
    }
    const files = {
      "fcc.py": "from mine import sign\ndef player(prev_play): return sign[0].upper()",
      "lines.py": "import sys, mine\nfor line in sys.stdin: print(mine.sign)",
      wrapper: "#!/bin/sh\nexec python3 lines.py\n",
      script: `#!${venv}\nimport sys, mine\nfor line in sys.stdin: print(mine.sign)`,
    };
    const env = { HOME, PATH: `${HOME}/tools/bin:${process.env.PATH}` };
    const bots = [["fcc.py"], ["fcc.py", "--python", venv], [`cmd:${venv} lines.py`], ["cmd:python3 -m lines"]];
    bots.push(["fcc.py", "--python", `${HOME}/tools/../venv/bin/python`], [`cmd:env SPEED=2 ${venv} lines.py`]);
    for (const args of [...bots, ["./wrapper"], ["./script"], ["cmd:say it"]])
      expect(await answers(files, args, firstLine, env), args.join(" ")).toEqual(["paper"]);
  });

  test("a Node in the home folder works, with the nearest node_modules", slow, () => {
    const HOME = folderOf({
      "work/node_modules/sign/index.js": 'module.exports = "paper";',
      "work/bots/bot.js": 'process.stdin.on("data", () => console.log(require("sign")));',
    });
    const node = join(HOME, ".nvm/versions/node/v20/bin/node");
    mkdirSync(dirname(node), { recursive: true });
    copyFileSync(process.execPath, node);
    symlinkSync(join(dirname(process.execPath), "../lib"), join(dirname(node), "../lib"));
    const options = { cwd: join(HOME, "work"), env: environment({ HOME }), input: `${firstLine}\n`, encoding: "utf8" };
    expect(execFileSync(node, [main, "bot", "bots/bot.js"], options)).toBe("paper\n");
  });

  test("a kept forfeit is played again when --trust changes, and no other match is", slow, async () => {
    const cwd = folderOf({ "bot.py": inRound2(`open("${join(folderOf({ secret: "" }), "secret")}")`) });
    const play = async (...more) => {
      const { report } = await arenaIn(cwd, [
        "bot.py",
        "cycler",
        "copier",
        "--matches",
        "1",
        "--keep",
        "kept",
        ...more,
      ]);
      return [report.forfeits.length, readFileSync(join(cwd, "kept"), "utf8").match(/"key"/g).length];
    };
    expect([await play(), await play(), await play("--trust"), await play("--trust")]).toEqual([
      [2, 3],
      [2, 3],
      [0, 5],
      [0, 5],
    ]);
  });

  test("a sandbox that stops starting ends the run, and no match is kept", slow, async () => {
    const fails = `#!/bin/sh\ncase "$*" in *info-fd*) echo "bwrap: out of namespaces" >&2; exit 1; esac\n`;
    const PATH = `${folderOf({ bwrap: `${fails}exec ${findOnPath("bwrap")} "$@"\n` })}:${process.env.PATH}`;
    const cwd = folderOf({ "bot.py": paper });
    const { status, stderr } = await arenaIn(cwd, ["bot.py", "cycler", "--keep", "kept"], { PATH });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/out of namespaces.*No bot is to blame/)]);
    expect(existsSync(join(cwd, "kept"))).toBe(false);
  });

  /** Runs the arena with a temporary folder of 8 MB. */
  function onSmallDisk(files, args) {
    const cwd = folderOf(files);
    const TMPDIR = scratch();
    const small = ["--dev-bind", "/", "/", "--size", `${8 * 2 ** 20}`, "--tmpfs", TMPDIR, process.execPath, main];
    const command = [...small, "arena", ...args, "--rounds", "5", "--matches", "1", "--keep", "kept"];
    const { status, stderr } = spawnSync("bwrap", command, { cwd, env: environment({ TMPDIR }), encoding: "utf8" });
    return { status, stderr, kept: existsSync(join(cwd, "kept")) ? readFileSync(join(cwd, "kept"), "utf8") : "" };
  }

  test.each([
    ["as the bots are copied", { "a.py": paper, data: Buffer.alloc(9 * 2 ** 20) }, []],
    ["by a trusted bot", { "a.py": inRound2('open("big", "wb").write(b"x" * 2**24)') }, ["--trust"]],
  ])("a disk that is filled %s ends the run, and blames nobody", (_when, files, args) => {
    expect(onSmallDisk(files, ["a.py", "cycler", ...args])).toEqual({
      status: 1,
      stderr: expect.stringMatching(/no space left.*No bot is to blame/),
      kept: expect.not.stringContaining('"key"'),
    });
  });

  test("bots that share a folder need one copy of it", slow, () => {
    const names = [..."abcde"].map((name) => `${name}.py`);
    const files = { ...Object.fromEntries(names.map((name) => [name, paper])), data: Buffer.alloc(6 * 2 ** 20) };
    expect(onSmallDisk(files, names)).toMatchObject({ status: 0, stderr: "" });
  });
});

describe("where there is no sandbox", () => {
  const files = { "class/a.sh": always("rock"), "class/b.sh": always("paper") };
  const bwrap = '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1\n';
  const brokenSandbox = () => ({ PATH: `${folderOf({ bwrap })}:${process.env.PATH}` });

  test("named files run, and a class needs --trust", async () => {
    const options = { cwd: folderOf(files), env: brokenSandbox() };
    const run = (...args) => rps(["arena", ...args, "--matches", "1", "--json"], "y\n", options);
    expect((await run("class/a.sh", "class/b.sh")).events).toMatchObject([{ sandboxed: false, forfeits: [] }]);
    expect((await run("class", "--trust")).status).toBe(0);
    for (const args of [["class"], ["cycler", "--against", "class"], ["class/a.sh", "--feedback", "out"]])
      expect(await run(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(/no sandbox.*--trust/s) });
  });

  test.runIf(process.platform === "linux")("a bubblewrap that fails has its error shown, and what to do", async () => {
    const cwd = folderOf(files);
    const { stderr } = await rps(["arena", "class"], "", { cwd, env: brokenSandbox() });
    expect(stderr).toMatch(/"bwrap: setting up uid map: Permission denied".*apparmor_parser -r/s);
    expect(stderr).not.toContain("install bubblewrap");
    const named = await rps(["match", "class/a.sh", "class/b.sh", "--rounds", "1"], "", { cwd, env: brokenSandbox() });
    expect(named.stderr).toMatch(/^rps: the bots run with your own rights.*Permission denied"\.\n$/);
    expect((await rps(["arena", "class"], "", { cwd, env: { PATH: "" } })).stderr).toContain("install bubblewrap");
  });

  test.each([
    ["y\r", 0, /Mean/],
    ["\r", 2, /rps: there is no sandbox/],
  ])("a terminal is asked, and answers %j", async (answer, status, screen) => {
    const run = terminal(["arena", join(folderOf(files), "class"), "--matches", "1"], { env: brokenSandbox() });
    await run.shows("(y/N)");
    run.type(answer);
    expect([await run.status, run.text()]).toEqual([status, expect.stringMatching(screen)]);
  });
});
