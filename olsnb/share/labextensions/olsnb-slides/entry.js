// Adds a Slides button to each notebook. JupyterLab loads an extension as a module
// federation container, which is only `init` and `get`, so there is nothing to build.
{
  const here = document.currentScript.src;
  let shared;

  const load = async () => {
    const [components] = Object.values(shared["@jupyterlab/ui-components"]);
    const { ToolbarButton } = (await components.get())();
    const { present } = await import(new URL("deck.js", here));
    const style = { rel: "stylesheet", href: new URL("deck.css", here) };
    document.head.append(Object.assign(document.createElement("link"), style));

    const addButton = (app, panel) => {
      const button = new ToolbarButton({ label: "Slides", onClick: () => present(app, panel) });
      panel.toolbar.insertItem(10, "olsnb-slides", button);
      return button;
    };
    return () => ({
      id: "olsnb-slides:plugin",
      autoStart: true,
      activate(app) {
        app.docRegistry.addWidgetExtension("Notebook", { createNew: (p) => addButton(app, p) });
      },
    });
  };

  (window._JUPYTERLAB ??= {})["olsnb-slides"] = { init: (scope) => (shared = scope), get: load };
}
