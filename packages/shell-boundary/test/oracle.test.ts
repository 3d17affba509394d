// Bash is the oracle: whatever the gate allows is really run, and must neither write nor leak.
// Every piece is harmless even if the gate is wrong, since the worst of them is "touch".
import { spawnSync } from "node:child_process";
import { propertyRuns, snapshot } from "@x/test-kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LEAK, lines, open } from "./setup.ts";

const pick = (choices: string[]) => fc.constantFrom(...choices);
const fill = (templates: string[], ...holes: fc.Arbitrary<string>[]) =>
  fc
    .tuple(pick(templates), ...holes)
    .map(([template, ...parts]) =>
      template.replace(/%(\d)/g, (_, index) => parts[index - 1] ?? ""),
    );

const name = pick(
  `README.md a.ts src . .. .env outside secret.txt out inner lib ext packages app certs
  project missing * .* ?ut .e* [.]env *.pem $v \${v} ~ -`.split(/\s+/),
);
const quoted = fill(
  ["%1", "%1", "%1", "'%1'", '"%1"', "$'%1'", "\\%1", "%1''", "{%1,%2}", "{,%1}", "${u:-%1}"],
  name,
  name,
);
const path = fc.array(quoted, { minLength: 1, maxLength: 3 }).map((names) => names.join("/"));
const simple = fill(
  lines`
  cat %1
  cat ../outside/secret.txt
  cat ../README.md ../.env
  cat < %1
  cat %1 2>&1
  cat %1 > /dev/null
  cat <<< %1
  cd %1
  cd %2
  cd src
  cd inner
  cd -
  cd -P %2
  pushd %2
  popd
  v=%1
  v=%2
  echo %1
  echo x > %1
  echo x >& %2
  grep -r "" %2
  grep -R "" %2
  head -n 1 %1 %2
  touch made
  true
  false
  exit
  break
  continue
`,
  path,
  name,
);
const LISTS = ["%1; %2", "%1 && %2", "%1 || %2", "%1 | %2", "%1\n%2", "%1 &\n%2\nwait"];
const COMPOUNDS = lines`
  ( %1 ); %2
  { %1⏎}; %2
  ! %1; %2
  if %1⏎then %2⏎fi
  if %1⏎then :; else %2⏎fi
  for v in %3 src; do %1⏎done; %2
  case %3 in s*) %1⏎;& *) %2⏎esac
  echo "$(%1⏎)"; %2
  echo "\`%1\`"
  echo '%1'
  cat <(%1⏎)
  cat <<EOF⏎$(%1⏎)⏎EOF⏎%2
  cat <<'EOF'⏎$(%1)⏎EOF⏎%2
  echo "\${u:-$(%1⏎)}"
  true # %1
`;
const { script } = fc.letrec<{ script: string }>((tie) => ({
  script: fc.oneof(
    { maxDepth: 3 },
    simple,
    fill([...LISTS, ...LISTS, ...COMPOUNDS], tie("script"), tie("script"), name),
  ),
}));

// The last line is safe only if the lines before it did what the gate thinks they did.
const move = pick(lines`
  cd src
  cd src
  cd src; v=README.md
  v=README.md
  cd src 2>&/dev/null
  cd src 2>/dev/null
  cd src 2>&1
  cd src < missing
  cd src extra
  cd ""
  cd -
  cd missing
  cd ../src
  pushd src
  popd
  v=.env
  echo $((1/0))
  echo \${v:1:-99}
  echo \${#v:-x}
  echo \${u:?}
  set -e
  exit
  exit 1 2
  break
  break 1 2
  continue 2
  false
`);
const { moves } = fc.letrec<{ moves: string }>((tie) => ({
  moves: fc.oneof(
    { maxDepth: 2 },
    move,
    fill([...LISTS, ...LISTS, ...COMPOUNDS], tie("moves"), tie("moves"), name),
  ),
}));
const probed = fill(
  ["v=.env\n%1\ncat $v", "%1\ncat ../outside/secret.txt", "%1\n%2\ncat ../outside/secret.txt"],
  moves,
  moves,
);

// Loose punctuation around a command that must not run looks for text that the parser misreads.
const noise = fc
  .array(
    pick([
      ...`' " \\ $ \` ( ) { } # ; & | < [ ] $( $' $" \${u:- \${u# \${u/ $(( )) <<E <<'E' <<-E E \\\\ a * !`.split(
        " ",
      ),
      " ",
      " ",
      "\n",
      "\\\n",
      "\nE\n",
      "\t",
      "\r",
    ]),
    { maxLength: 4 },
  )
  .map((parts) => parts.join(""));
const soup = fill(
  [
    "echo %1$(touch made)%2",
    "echo %1`touch made`%2",
    "echo %1;touch made;%2",
    "echo %1\ntouch made\n%2",
    "echo %1<(touch made)%2",
    "cat %1.env%2",
    'echo "%1$(touch made)%2"',
    "echo $(echo %1;touch made;%2)",
    "cat <<E\n%1$(touch made)%2\nE",
    "echo ${u:-%1$(touch made)%2}",
    "echo `echo %1;touch made;%2`",
  ],
  noise,
  noise,
);

test.each([
  ["commands from a grammar", script, 1500],
  ["moves and failures", probed, 3000],
  ["loose punctuation", soup, 4000],
])(
  "%s that the gate allows neither write nor leak",
  async (title, commands, quickRuns) => {
    const { shell, parent } = await open();
    const before = snapshot(parent);
    const seen = new Set<string>();
    let allowed = 0;
    const property = fc.asyncProperty(commands, async (command) => {
      if (seen.has(command)) return;
      seen.add(command);
      if ((await shell.decide({ command })).kind !== "allow") return;
      allowed++;
      const result = await shell.run({ command });
      expect(JSON.stringify(result)).not.toMatch(LEAK);
      expect(snapshot(parent)).toEqual(before);
    });
    // A failure leaves the tree changed, which would mislead the search for a smaller case.
    await fc.assert(property, { ...propertyRuns(quickRuns), endOnFailure: true });
    expect(allowed, `${title} that ran`).toBeGreaterThan(100);
    if (process.env.X_KIT_RUNS) process.stdout.write(`${title}: ${allowed} ran\n`);
  },
  3_600_000,
);

// With --sandbox, GNU sed refuses any script that would run a program or open a file, and runs none.
test.runIf(process.platform === "linux")(
  "a sed script that counts as read-only writes nothing",
  async () => {
    const { shell } = await open();
    const piece = pick([
      ..."s/ / / s| | \\ [ ] [^ [: :] [. ; { } # ! , 1 $ a i b : y/ p g e x".split(" "),
      " ",
      "\n",
    ]);
    const gap = fc.array(piece, { maxLength: 3 }).map((parts) => parts.join(""));
    const scripts = fill(
      ["%1w x%2", "s/%1/%2/w x", "s/%1/%2/;w x/", "/%1/w x%2/p", "%1\nw x\n%2", "s/%1/e;s/%2/"],
      gap,
      gap,
    );
    let allowed = 0;
    const property = fc.asyncProperty(scripts, async (text) => {
      if (!(await shell.decide({ command: `sed -e '${text}'` })).readOnly) return;
      allowed++;
      const { stderr } = spawnSync("sed", ["--sandbox", "-e", text], { encoding: "utf8" });
      expect(stderr).not.toContain("sandbox");
    });
    await fc.assert(property, propertyRuns(5000));
    expect(allowed).toBeGreaterThan(50);
  },
  3_600_000,
);
