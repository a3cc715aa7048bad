// WebKit and Firefox as they are installed, through WebDriver. Playwright drives only its own builds.

import { after, before, describe } from "node:test";
import { Browser, Builder, error } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { serve } from "../../scripts/browser.js";
import { read, which } from "../../scripts/shell.js";
import { PATIENCE, SITE } from "../site.js";

const { prefs } = JSON.parse(read("webdriver.json"))["moz:firefoxOptions"];
const ENGINES = {
  webkit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
  firefox: {
    driver: "geckodriver",
    capabilities: {
      browserName: Browser.FIREFOX,
      "moz:firefoxOptions": { prefs, args: ["-headless"] },
    },
  },
};

/** Runs in the page. WebDriver's own selectors stop at a shadow root. */
function deepQuery(selector, text) {
  const roots = [document];
  for (const root of roots)
    for (const { shadowRoot } of root.querySelectorAll("*")) if (shadowRoot) roots.push(shadowRoot);
  return roots
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((element) => element.getClientRects().length > 0)
    .filter((element) =>
      `${element.getAttribute("aria-label")} ${element.textContent}`.includes(text),
    );
}

class Page {
  async start({ driver, capabilities }) {
    this.service = new DriverService.Builder(which(driver)).setHostname("127.0.0.1").build();
    this.server = await serve(SITE);
    const address = await this.service.start();
    this.driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await this.driver.manage().setTimeouts({ script: PATIENCE });
    await this.driver.manage().window().setRect({ width: 1280, height: 900 });
  }

  async stop() {
    this.server?.close();
    await this.driver?.quit().finally(() => this.service.kill());
  }

  /** Loads a page of the site anew, and waits for its lesson's first frame. */
  async open(path) {
    await this.driver.get("about:blank");
    await this.driver.get(this.server.url + path);
    await this.run(() => document.querySelector("frame-lab")?.ready);
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  /** Calls a method of the page's element. */
  call(method, ...args) {
    return this.run(
      (method, args) => document.querySelector("frame-lab")[method](...args),
      method,
      args,
    );
  }

  until(check) {
    return this.driver.wait(check, PATIENCE, `never came true: ${check}`, 50);
  }

  findAll(selector, text = "") {
    return this.run(deepQuery, selector, text);
  }

  /** Waits for the first element on show that has this text. */
  async find(selector, text = "") {
    const first = async () => (await this.findAll(selector, text))[0];
    return this.driver.wait(first, PATIENCE, `no ${selector} says "${text}"`, 50);
  }

  press(modifier, key) {
    return this.driver.actions().keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
  }

  /** Tries again if the page has replaced the element meanwhile. */
  click(selector, text) {
    return this.until(async () => {
      try {
        const element = await this.find(selector, text);
        await this.run(
          (it) => it.scrollIntoView({ block: "center", behavior: "instant" }),
          element,
        );
        await this.driver.actions().click(element).perform();
        return true;
      } catch (cause) {
        if (cause instanceof error.StaleElementReferenceError) return false;
        throw cause;
      }
    });
  }
}

/** Declares the same tests for each engine, which has one page for them all. */
export function inEachEngine(declare) {
  for (const [name, engine] of Object.entries(ENGINES))
    describe(name, () => {
      const page = new Page();
      before(() => page.start(engine));
      after(() => page.stop());
      declare(page, name);
    });
}
