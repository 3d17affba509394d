// Decisions only. Nothing in this file is run.
import { describe, expect, test } from "vitest";
import { kindOf, lines, open } from "./setup.ts";

const { reopen } = await open();

describe("on bypass", async () => {
  const deny = ["git push *", "rm -rf *", "npm publish", "curl *"];
  deny.push("docker run --privileged *", "gh api -X DELETE *", "git commit -n *");
  const bypass = await reopen({ rung: "bypass" });
  const denying = await reopen({ rung: "bypass", deny });

  test.each(lines`
    rm -rf /usr/
    rm -rf "$HOME"
    rm -r ~/*
    rm -rf "\${HOME:?}"/*
    cd / && rm -rf *
    sudo -n bash -c 'rm -rf /etc'
    eval 'rm -rf /'
    find / -delete
    cat image > /dev/nvme9n9
    sudo wipefs -a /dev/sdz
    :(){ :|:& };:
    sudo shutdown -h now
    systemctl reboot
    sudo -u root reboot
    sh -c "rm -rf /usr $more"
  `)("the floor denies %s", async (command) => {
    expect(await kindOf(bypass, command)).toBe("deny");
  });

  test.each(lines`
    /usr/bin/git push
    git -c a=b --no-pager push -f
    nice sudo -u x git push
    ls | xargs -n1 curl
    find . -exec curl {} \;
    f() { git push; }
    g=git; $g {push,origin}
    bash -o pipefail -c "eval 'git push'"
    watch 'git push'
    pnpm exec npm publish
    rm -f x -r
    bash -c "cd $folder && git push"
    eval "git push $remote"
    watch "git push $remote"
    sudo bash <<'EOF'⏎git push⏎EOF
    docker run --privileged=true image
    gh api repos/a/b -X DELETE
    git commit -nm'a b'
  `)("a deny rule catches %s", async (command) => {
    expect((await denying.decide({ command })).reasons.join()).toContain("deny rule");
  });

  test.each(lines`
    git stash push
    git commit -m push
    git --git-dir=.git stash push
    gh api repos/a/b -X GET
    sudo -u reboot ls
    npm publish --dry-run
    rm -r x .* ~/cache
    mkfs.ext4 disk.img
    find ~ -name '*.tmp' -delete
    echo shutdown; grep reboot README.md
    $anything $((at + all))
  `)("neither stops %s", async (command) => {
    expect(await kindOf(denying, command)).toBe("allow");
  });
});
