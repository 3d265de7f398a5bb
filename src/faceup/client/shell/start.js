/** How every page starts. This is a classic script, because a module would run after the first paint. */

{
  const { dataset, lang } = document.documentElement;
  const files = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  const root = new URL("../..", files);
  // As `edition.js` has them, which reads the same attributes.
  const isStatic = dataset.folder !== undefined;
  const scoped = (/** @type {string} */ name) => (isStatic ? `${name} ${root.pathname}` : name);
  dataset.files = files;

  /** Storage may be refused. @param {string} key */
  const recall = (key) => {
    try {
      return JSON.parse(localStorage.getItem(scoped(key)) ?? "null");
    } catch {
      return null;
    }
  };

  const look = recall("faceup-look");
  if (look) Object.assign(dataset, { theme: look.theme, fourColour: look.four_colour });

  /** In the static edition, this page's address from its language's folder. */
  const place = () => location.href.slice(`${root}${dataset.folder}`.length);
  /** @param {string} tag */
  const addressIn = (tag) => root + (tag === "en" ? "" : `${tag}/`) + place();

  // The server reads the chosen language from a cookie. Each page renews it, as Safari keeps a
  // script's cookie for only a week.
  const choose = (/** @type {string} */ tag) => {
    const scope = `Path=${root.pathname}; Max-Age=34560000; SameSite=Lax`;
    // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS
    document.cookie = `${cookie}=${tag}; ${scope}`;
  };
  const cookie = isStatic
    ? `faceup_language${root.pathname.replace(/\W/g, "_")}`
    : "faceup_language";
  const chosen = document.cookie.match(`\\b${cookie}=([\\w-]+)`)?.[1];
  if (chosen) choose(chosen);
  addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement && target.matches(".languages button"))) return;
    choose(target.lang);
    history.scrollRestoration = "manual"; // the menu is at the foot of the page
    if (isStatic) location.replace(addressIn(target.lang).split("#")[0]);
    else location.reload();
  });

  /** Leaves a static page that is not for this address, before any of its modules has run. */
  const moveOn = () => {
    const wishes = [chosen, ...navigator.languages.map((tag) => tag.split("-")[0])];
    const wanted = wishes.find((tag) => tag && dataset.languages?.split(" ").includes(tag));
    // A link names no language, so that everybody gets their own.
    if (lang === "en" && wanted && wanted !== "en") return addressIn(wanted);
    const query = new URLSearchParams(location.search);
    const fits = Object.entries(JSON.parse(dataset.madeFor ?? "{}")).every(([key, values]) =>
      values.includes(query.get(key)),
    );
    return fits ? "" : `${root}${dataset.folder}making/?page=${encodeURIComponent(place())}`;
  };
  // A page that the engine has made takes the place of one whose modules have run.
  const elsewhere = isStatic && !("faceupModules" in globalThis) && moveOn();
  if (elsewhere) {
    stop();
    location.replace(elsewhere);
  }

  // On Back, a browser may revive a page as it was left, with old games and an old player in it.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) location.reload();
  });

  // Browsers offer service workers only over HTTPS and on the server's own computer.
  addEventListener("load", async () => {
    try {
      const workers = navigator.serviceWorker;
      const language = isStatic ? "" : `?language=${lang}`;
      const registration = await workers.register(`${root}service-worker.js${language}`);
      const isTable = document.querySelector("#game #clock") !== null;
      const tables = isTable ? [location.href] : [];
      const pages = isStatic ? [`${root}${dataset.folder}`, location.href] : tables;
      const savesData = Reflect.get(navigator, "connection")?.saveData;
      const tell = () => {
        // While this page loads the engine, a second download would only slow it.
        const wantsEngine = dataset.engine === "ready" || (!dataset.engine && !savesData);
        registration.active?.postMessage({ files, pages, wantsEngine });
      };
      workers.addEventListener("controllerchange", tell);
      new MutationObserver(tell).observe(document.documentElement, {
        attributeFilter: ["data-engine"],
      });
      tell();
    } catch {
      // The site works without one, as long as the server answers when a page is opened.
    }
  });
}
