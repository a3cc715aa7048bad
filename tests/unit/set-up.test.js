import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { serve, whenBuilt } from "../../scripts/browser.js";
import { missingFrom } from "../../scripts/setup/apt.js";
import { exportLine, withoutSpaces } from "../../scripts/setup/path.js";
import { missing, systemOf } from "../../scripts/setup/systems.js";
import { filesUnder, read, write } from "../../scripts/shell.js";

function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "framelab "));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("what a file manager leaves behind is not a source", (context) => {
  const folder = scratchFolder(context);
  for (const name of [".DS_Store", "en/._fog.md", "en/Thumbs.db", "en/fog.md"])
    write(join(folder, name), "");
  assert.deepEqual(
    filesUnder(folder).map((file) => basename(file)),
    ["fog.md"],
  );
});

test("a missing browser is met with the command of the system in hand", () => {
  const cases = [
    ["win32", "", /winget/],
    ["darwin", "", /brew/],
    ["linux", "ID=debian\n", /apt-get install chromium/],
    ["linux", "ID=ubuntu\nID_LIKE=debian\n", /install chrome@stable/],
    ["linux", 'ID=pop\nID_LIKE="ubuntu debian"\n', /install chrome@stable/],
    ["linux", 'ID="rocky"\nID_LIKE="rhel centos fedora"\n', /dnf/],
    ["linux", 'ID=arch\nNAME="not debian"\n', /install chrome@stable/],
  ];
  for (const [platform, release, command] of cases) {
    const { message } = missing(
      "Chromium or Chrome, and chromedriver",
      systemOf(platform, release),
    );
    assert.match(message, command);
  }
});

test("a package is there under its t64 name or for two architectures, but not once removed", () => {
  const listing =
    "installed libasound2t64\ninstalled libgl1\ninstalled libgl1\nconfig-files xvfb\ninstalled xauth-x";
  const wanted = ["libasound2", "libgl1", "xvfb", "xauth"];
  assert.deepEqual(missingFrom(wanted, listing), ["xvfb", "xauth"]);
});

test("a shell reads the tools' folders as they are", { skip: process.platform === "win32" }, () => {
  const folders = ["/my home/bin", `/o'neil "$HOME" \`id\` \\/bin`];
  const script = `PATH=/before; ${exportLine([...folders, ...folders])}; printf %s "$PATH"`;
  assert.equal(String(execFileSync("sh", ["-c", script])), [...folders, "/before"].join(":"));
});

test("a folder with a space in its path gets a name without one", (context) => {
  const folder = scratchFolder(context);
  write(join(folder, "runner"), "here");
  const link = withoutSpaces(folder);
  context.after(() => rmSync(dirname(link), { recursive: true }));
  assert.doesNotMatch(link.slice(tmpdir().length), / /);
  assert.equal(read(join(link, "runner")), "here");
});

test("a late file waits for its build and hears of a failure, and no other waits", async (context) => {
  const folder = scratchFolder(context);
  write(join(folder, "site/early.js"), "early");
  let end;
  let building = new Promise((resolve) => {
    end = resolve;
  });
  let isAsked;
  const asked = new Promise((resolve) => {
    isAsked = resolve;
  });
  const late = whenBuilt(join(folder, "stage"), ["late.js"], () => {
    isAsked();
    return building;
  });
  const server = await serve(join(folder, "site"), 0, {}, late);
  context.after(server.close);
  const get = async (path) => {
    const response = await fetch(server.url + path);
    return `${response.status} ${await response.text()}`;
  };

  const held = get("late.js?try=1");
  await asked;
  assert.equal(await get("early.js"), "200 early");
  assert.equal(await get("absent.js"), "404 ");
  write(join(folder, "stage/late.js"), "late");
  end();
  assert.equal(await held, "200 late");

  building = Promise.reject(new Error("it broke"));
  await assert.rejects(building);
  assert.equal(await get("late.js"), "500 it broke");
});
