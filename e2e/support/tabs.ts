import { isDeepStrictEqual } from "node:util";

/** Enough for a teacher, some pupils and a spectator, on each of two servers. */
const MOST_SPARE = 10;

/** What these do to a page or its context outlasts the test, so the tab is then closed. */
const LASTING =
  /^(routeWebSocket|expose|addLocatorHandler|grantPermissions|newCDPSession|set(?!ViewportSize))/;

/** Has `notice` told of each call of a method whose name matches. */
function watchCalls(object, names, notice) {
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(object))) {
    if (name === "constructor" || !names.test(name)) continue;
    const method = object[name].bind(object);
    object[name] = (...args) => {
      notice();
      return method(...args);
    };
  }
}

/** The media that a context starts with. */
const mediaOf = ({
  colorScheme = "light",
  contrast = "no-preference",
  forcedColors = "none",
  reducedMotion = "no-preference",
}) => ({ colorScheme, contrast, forcedColors, reducedMotion, media: null });

/** One person's page, in a browser context of its own. */
class Tab {
  mustClose = false;
  origins = new Set();
  listeners = [];
  initScripts = [];

  async open(browser, options) {
    this.options = options;
    this.context = await browser.newContext(options);
    this.page = await this.context.newPage();
    this.devtools = await this.context.newCDPSession(this.page);
    this.viewport = this.page.viewportSize();
    this.context.on("request", (request) => this.origins.add(new URL(request.url()).origin));

    const retire = () => {
      this.mustClose = true;
    };
    this.page.on("close", retire).on("crash", retire);
    watchCalls(this.context.clock, /^[a-z]/, retire);
    for (const object of [this.context, this.page]) {
      watchCalls(object, LASTING, retire);
      const addInitScript = object.addInitScript.bind(object);
      object.addInitScript = async (...args) => {
        const script = await addInitScript(...args);
        this.initScripts.push(script);
        return script;
      };
      for (const name of ["on", "once", "addListener"]) {
        const listen = object[name].bind(object);
        object[name] = (event, listener) => {
          this.listeners.push([object, event, listener]);
          return listen(event, listener);
        };
      }
    }
    return this;
  }

  /** Forgets all but the cache of scripts and styles. */
  async wipe() {
    const { context, page, devtools, options } = this;
    for (const [object, event, listener] of this.listeners.splice(0)) object.off(event, listener);
    for (const script of this.initScripts.splice(0)) await script.dispose();
    for (const object of [context, page]) await object.unrouteAll({ behavior: "ignoreErrors" });
    for (const other of context.pages()) if (other !== page) await other.close();
    // This fails where there is no storage, as on a blank page.
    await page.evaluate(() => sessionStorage.clear()).catch(() => {});
    await page.goto("about:blank");
    await Promise.all([
      ...[...this.origins].map((origin) =>
        devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" }),
      ),
      devtools.send("Page.resetNavigationHistory"),
      context.clearCookies(),
      page.mouse.move(-1, -1),
      page.setViewportSize(this.viewport),
      page.emulateMedia(mediaOf(options)),
    ]);
    this.origins.clear();
  }
}

/**
 * Lends tabs, and wipes them between tests. A new tab has a new process, which must fetch and compile
 * every script: that takes three times as long as loading the same page in a used one.
 */
export class Tabs {
  spare = [];

  constructor(readonly browser) {}

  async take(options) {
    const at = this.spare.findLastIndex((tab) => isDeepStrictEqual(tab.options, options));
    return at < 0 ? new Tab().open(this.browser, options) : this.spare.splice(at, 1)[0];
  }

  async giveBack(tab) {
    if (tab.mustClose || "storageState" in tab.options) return tab.context.close();
    await tab.wipe();
    this.spare.push(tab);
    if (this.spare.length > MOST_SPARE) await this.spare.shift().context.close();
  }
}
