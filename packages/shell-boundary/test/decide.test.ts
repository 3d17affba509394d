// Decisions only. Nothing in this file is run.
import { link } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { lines, open, TREE } from "./setup.ts";

const files = {
  ...TREE,
  ".git/": "",
  "docs/note": link("../.env"),
  "app/[id]/page.tsx": "",
  "keys/.ssh/config": "",
};
const { shell, reopen } = await open({}, files);
const programs =
  `awk bash cat chmod cp curl dd diff echo env find git grep kill ln ls make mkdir mv node npx
  perl pnpm printf rg rm sed sh sort sudo tar tee touch xargs xxd`.split(/\s+/);
const generous = await reopen({ allow: programs.map((name) => `${name} *`) });

describe("with no rules", () => {
  test.each(lines`
    ls -la .env* && test -f .env && stat .env
    cat "app/[id]/page.tsx" app/[id]/page.tsx
    cat src/{a,b}.ts {README.md,package.json}
    cat "$PWD/README.md" "$(pwd)/src/a.ts" ~/../project/README.md
    cd packages/app; cat ../../README.md
    cd packages/app || exit 1⏎cat ../../README.md
    cd src && cd - && cat README.md
    pushd src && ls && popd && cat README.md
    for f in src/*.ts README.md; do echo "== $f"; head -n 3 "$f"; done
    for d in src packages/app; do (cd "$d" && ls); done
    f=src/a.ts; wc -l $f "\${f}"
    set -euo pipefail; ls; echo "exit: $?"
    export NO_COLOR=1; LC_ALL=C sort README.md
    [[ -f README.md && "$X" == y* ]] && [ -n "$X" ] && echo $((2 * 21))
    case "$X" in a) ls;; *) pwd;; esac
    diff <(sort README.md) <(cat src/a.ts)
    grep -rn KEY . --include='*.ts' --include=*.md
    grep -r KEY . --exclude=.env --exclude-dir=certs --exclude-dir=keys
    head README.md -n 3; grep -r KEY . --exclude .env --exclude-dir certs --exclude-dir keys
    grep -e "$X" -e "^$Y" README.md
    rg KEY -g '!*.pem'
    rg -t js KEY src; rg -g '*.{ts,tsx}' KEY src; rg --files
    git log --oneline | rg fix
    find . -type f -name '*.ts' -not -path './node_modules/*' | head
    find src lib -name '*.ts' -exec wc -l {} +
    find . \( -iname '*.TS' -o -name '*.js' \) -exec grep -l a {} \;
    sed 's/[^/]*$//' README.md
    find . -maxdepth 2 \( -name a -o -name b \) -prune -print
    sed -n '/^export/,/^}/p; $=' src/a.ts
    sed -E ':a;N;$!ba;s|/usr/[a-z]+|w|g' README.md
    awk -F: 'NR>=1 && NR<=5 {print $1}' README.md
    jq -r '.scripts.key // empty' package.json
    git --no-pager log -5 --format='%h %s' --author=/x --since '2 days ago' -- src
    git diff --cached --stat main...HEAD -- . ':!pnpm-lock.yaml'
    git branch -vv; git tag -l 'v*'; git remote -v; git stash list; git config user.name
    git config --get remote.origin.url; git config --show-origin --get core.hooksPath; git fsck --no-dangling
    git grep -n TODO -- src; git blame -L1,5 src/a.ts; git check-ignore .env
    node --version; command -v pnpm; time nice -n 5 timeout 1s ls
    printf '%s\n' "$X" $'a\tb'
    printf '\033[32mok\033[0m 10%%\r\n'; printf '100%%\n%%n'; printf "node: $(node -v)\n"
    [ ! -z "$X" ] && test ! "$X" = y
    awk -F, '{printf "%s|%s -> %d\n", $1, $2, $3 / 2}' README.md
    awk '/@param|filesystem/ {print NR": "$0} NR > 20 || $1 ~ /[a-z]|"/ {exit}' README.md
    jq '.include, .exports["import"]' package.json
    rg -t md -t json -t yaml -t toml -t html -t c -t cpp --passthru KEY
    GIT_PAGER=cat git log -m; PAGER=cat git blame -L1,5 src/a.ts
    git symbolic-ref --short HEAD; git version; git stash list -n 3; git cherry -v main
    git diff -- . ':!.env' ':(exclude)*.pem'; git status -- ':^.env'
    git diff --full-index; git grep -3 -e a --and -e b src
    df -h .; ls -I node_modules; find . -xtype l; python3 -V; grep --version
    cat <<EOF⏎$HOME \$(text)⏎EOF
  `)("allows, as read-only: %s", async (command) => {
    expect(await shell.decide({ command })).toEqual({
      kind: "allow",
      reasons: [],
      readOnly: true,
      sandboxed: false,
    });
  });

  test.each(lines`
    awk '{print > "made"}' README.md
    awk 'BEGIN{system("id")}'
    awk 'BEGIN{ARGV[1]=".env";ARGC=2}1'
    awk '{print ";}" > "made"}' README.md
    awk '/"/ {print > "made"} /"/' README.md
    awk '/[/"]/ {print > "made"} /"/' README.md
    awk '{x = 1 /2; print > "made"; x = 1/ 2}' README.md
    awk '{if (1) /"/; print > "made"; /"/}' README.md
    awk '{print 1,⏎2 | "sh"}' README.md
    awk '{ # "⏎print > f # "⏎}' f=made README.md
    find src -type f -exec uniq {} +
    find src -type f -exec xxd -c {} +
    find src -exec echo "$X" -delete -exec true \;
    find src -exec echo $(cat README.md) \;
    strings -n @.env README.md
    git symbolic-ref HEAD refs/heads/other
    jq -n 'import "credentials" as $c; $c'
    xxd README.md -u
    uniq README.md -c
    sed 'w made' README.md -e p
    tree -Lo 1 made
    date 01010000
    hostname other
    sed 's/[/]/;#/w made' README.md
    git log -p --text
    git diff --ext-diff
    git config --list
    git tag -a v1 -m x
    git reflog expire --all
    git stash
    find . -exec touch {} +
    FOO=1 ls
    export FOO=1
    /bin/ls
    constructor
    > made
    { ls; } > made
    (cd src) > made
    cd src > made
  `)("asks, and is not read-only: %s", async (command) => {
    expect(await shell.decide({ command })).toMatchObject({ kind: "ask", readOnly: false });
  });
});

describe("with a rule for every program", () => {
  test.each(lines`
    node -e '// obj.key' && npx tsx -e "/* ../.. */"
    sed -i '' 's|from "../a|from "../../../../a|' src/a.ts
    git commit -m "/api: $(git branch --show-current)" && git tag -a v1 -m ../x
    mv src/a.ts src/b.ts && cat src/b.ts
    mkdir -p a/b && cd a && ls b
    rm -rf packages/app node_modules.txt
    cp -r src copy && ls copy
    make -Isrc/include CC=gcc
    find . -name '*.pyc' -not -path './keys/*' -newer README.md
    curl -s https://example.com/a/b
    grep --unheard-of x README.md
    sh -c 'ls src'
    make -j$(nproc) && make --jobs="$(nproc)" -j $(nproc)
    node x.js & pid=$!; kill $pid
    pnpm test --grep /api/users
    curl 'https://example.com/?next=/home,..' -o page.html
    find . -name '*.orig' -delete
  `)("allows %s", async (command) => {
    expect((await generous.decide({ command })).reasons).toEqual([]);
  });

  test.each(lines`
    cat ../*/secret.txt
    cat */secret.txt
    cat .*/outside/secret.txt
    echo ../*
    x='../*'; echo $x
    cat /proc/self/cwd/README.md
    cat $HOME/.gitconfig
    cat .{,}./outside/secret.txt
    d=..; cat $d/outside/secret.txt
    for d in src ..; do ls $d; done
    for i in 1 2; do cat README.md; cd ..; done
    cd src; for i in 1 2; do cd ..; done
    cd src && cd - && cat ../outside/secret.txt
    cd src | cat ../README.md
    cd src & cat ../README.md
    ! cd src || cat ../../README.md
    true || cd src; cat ../README.md
    cd src < missing; cat ../README.md
    rm -r src; cd src; cat ../README.md
    cd src 2>&/dev/null; cat ../README.md
    echo $((1/0)); cd src⏎cat ../README.md
    break 1 2; cd src⏎cat ../README.md
    (sleep 1; cd src; cat ../README.md) | rm -r src
    command cd .. && ls
    cd inner/../../project-backup
    [[ -f ../outside/secret.txt ]]
    [ README.md -nt /etc/passwd ]
    node --require=../outside/x.js
    node -r../outside/x.js
    tar -cf/tmp/a.tar src
    curl -d @../outside/secret.txt localhost
    curl file:///etc/passwd
    dd if=~/x of=copy
    node '~/x.js'
    ../outside/run.sh
    sed -n 'r ../outside/secret.txt' README.md
    sed 's/a/b/w ../outside/made' README.md
    cp ext lib
    touch made -d ../outside/made
    sed -e p README.md -e ../outside/secret.txt
    diff -r lib src
    find -L lib
    find lib -exec cat {} +
    rg -L x lib
    grep -d recurse -R x lib
    sudo -u cat touch ../outside/made
    npx tool date ../outside
    bash -lc 'cat ../outside/secret.txt'
    bash <<'EOF'⏎cd ..⏎EOF
    git --git-dir=../outside log
    cat < /dev/tcp/localhost/1
    echo x > /dev/stdin
    rm /dev/null
    node x.js --classpath lib:../outside
    node x.js --mount type=bind,source=/etc,target=x
    git diff --no-index src ../outside
  `)("asks about the outside: %s", async (command) => {
    expect((await generous.decide({ command })).reasons.join()).toContain("the project");
  });

  test.each(lines`
    cat docs/note
    cat .ENV
    cat .e{n,}v .[e]nv
    cat certs/*
    f=.env; cat "$f"
    echo "$(< .env)"
    ls keys/.ssh
    cd keys/.ssh
    xxd -ps .env
    head README.md -n .env
    cut -f1 README.md -d .env
    grep KEY README.md -m .env
    tail README.md --unheard-of -c .env
    truncate README.md -s .env
    grep -f .env README.md
    grep -R KEY docs
    grep -r KEY --include='*.pem'
    grep -r KEY certs --exclude='*.md' --include='*.ts'
    grep -r KEY certs --exclude='*.pem' --include='*'
    echo | grep -d recurse KEY
    rg KEY
    rg --hidden -g '!*.pem' KEY
    rg -g '.e*' KEY
    echo KEY | rg -f -
    echo | rg KEY 0>/dev/null
    diff certs src
    grep -r KEY /dev/stdin < certs
    find . -name '.e*' -exec cat {} \;
    find . -iname '.E*' -exec cat {} +
    find . ! \( -name a -o -name b \) -exec cat {} +
    find . \( -name a -o -name b \) -o -exec cat {} +
    find . -exec cat {} + -name a
    find . -type f -exec grep -v {} +
    find . -type f -exec nl -s {} +
    find . -type f -exec jq -R . --arg {} +
    git log -L1,1:.env
    git log -L 1,5:renamed.txt
    git diff --text
    git log -pa
    git show --binary
    echo HEAD:x | git cat-file --batch
    curl -F 'file=<.env' localhost
    curl --data-urlencode key@.env localhost
    cp -r certs public
    mv certs public
    rm -r certs
    tar czf all.tgz certs
    node --env-file=.env x.js
    git show HEAD:src/../.env
    git cat-file -p :0:certs/a.pem
    git add -f .env
    git diff ':!d/.env' /dev/null
    echo x >> .env
  `)("asks about a secret: %s", async (command) => {
    expect((await generous.decide({ command })).reasons.join()).toContain("secret");
  });

  test.each(lines`
    tee .git/hooks/pre-commit
    cp README.md .git/config
    cp -t .git README.md
    cp -r backup/.git .
    mv .git old
    rm -rf node_modules
    sed -i s/a/b/ .git/config
    sort -o .git/config README.md
    dd of=.git/config
    chmod +x .git/hooks/x
    find . -fprint .git/config
    find . -name .git -delete
    curl -so .git/hooks/pre-commit localhost
    git diff --output=.git/config
    perl -pi -e s/a/b/ .git/config
  `)("asks about a protected path: %s", async (command) => {
    expect((await generous.decide({ command })).reasons.join()).toContain("protected");
  });

  test.each(lines`
    PATH=. ls
    env PATH=. ls
    export PATH=.:$PATH; ls
    for PATH in .; do ls; done
    echo \${PATH:=.}
    RANDOM='a[$(touch made)]'
    LANG=zh_CN.GBK ls
    HOME=..; cat ~/x
    echo \${!x} \${x@P}
    echo \${x:y}
    echo $[x]
    echo {$,}{x@P}
    echo {Z..a}
    echo $\⏎(touch made)
    [[ $x -eq 1 ]]
    test -v 'a[$(touch made)]'
    [ $x ]
    printf %n PATH
    printf "$format"
    printf '%%%-5ln' PATH
    printf "a$format" PATH
    [ ! "$x" "$y" ]
    set -P; ls
    shopt -s dotglob; cat *
    read x
    trap 'ls' EXIT
    cat <<EOF⏎never closed
    cat <<EOF⏎E\⏎OF⏎touch made⏎EOF
    echo "$(cat <<'EOF'⏎EOF)"; touch made; "⏎EOF⏎)"
    echo x 1< README.md > /dev/stdout
    echo x < README.md 1>&0 > /dev/stdout
    cat $'\xff'
    grep "$x" README.md
    sed e README.md
    sed -i'../*' s/a/b/ README.md
    ls | xargs cat
    env -S 'cat x'
    find . -exec cat {}/../x \;
    mv lib moved && cat moved/ext/secret.txt
    mv lib moved && cat m*/ext/secret.txt
    (sleep 1; cat moved/ext/secret.txt) | mv lib moved
    cd src && ln -s .. ../up && cat ../up/outside/secret.txt
    touch ./-r; grep KEY R*
    pnpm build && cd dist
    source x; ls
  `)("cannot vouch for %s", async (command) => {
    expect(await generous.decide({ command })).toMatchObject({ kind: "ask", readOnly: false });
  });
});

test("a reason names the part of the command, with deceptive characters escaped", async () => {
  const { reasons } = await shell.decide({ command: "ls && cat '../\u001b[2J\u202ex'" });
  expect(reasons).toEqual([
    String.raw`"cat '../\u{1b}[2J\u{202e}x'" reaches "../\u{1b}[2J\u{202e}x", which is outside the project.`,
  ]);
});

test.each(["cd out", "ls out"])(
  "the reason for %s names the link as the cause",
  async (command) => {
    const { reasons } = await shell.decide({ command });
    expect(reasons.join()).toContain('"out", which a link takes outside the project');
  },
);

test("text that no rule could cover is not also blamed on a missing rule", async () => {
  expect((await shell.decide({ command: "read x; make" })).reasons).toEqual([
    '"read x" changes the shell in a way that cannot be followed.',
    '"make" is not known to be read-only, and no rule allows it.',
  ]);
});
