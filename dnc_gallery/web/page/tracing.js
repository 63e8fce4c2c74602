// "Trace my program": its editor. Nothing is sent or run until Run is pressed.

import { byId } from "./dom.js";
import { clearErrors, showError } from "./form.js";
import { ask, say } from "./server.js";
import { keep, recalled } from "./state.js";

const [source, language] = [byId("source"), byId("language")];
const SIGNS = { ".java": /\bstatic void main\(|^import java\./m, ".cpp": /\bstd\b|<(iostream|bits)/, ".c": /^#include/m };
const NEVER_PYTHON = /^#include\s*[<"]|\bstatic void main\(/m;
const saved = recalled("program") ?? {};
let name = saved.name ?? "";
source.value = saved.text ?? "";
language.value = saved.suffix ?? ".py";

const save = () => keep("program", { text: source.value, suffix: language.value, name });

function fileName() {
  if (name.endsWith(language.value)) return name;
  const inJava = source.value.match(/\bpublic\s+(?:final\s+)?class\s+(\w+)/)?.[1] ?? "Main";
  return (language.value === ".java" ? inJava : "program") + language.value;
}

function tellLanguage() {
  const isPython = /^\s*def \w+\(/m.test(source.value);
  language.value = isPython ? ".py" : Object.keys(SIGNS).find(suffix => SIGNS[suffix].test(source.value)) ?? language.value;
}

source.oninput = ({ inputType }) => {
  if (inputType === "insertFromPaste") tellLanguage();
  save();
};
language.onchange = save;
byId("source-file").onchange = async ({ target }) => {
  const [file] = target.files;
  clearErrors();
  try {
    source.value = (await ask("upload", file, { name: file.name, text: "" })).text;
    const suffix = file.name.toLowerCase().replace(/.*\./, ".").replace(/^\.(cc|cxx|c\+\+)$/, ".cpp");
    if ([...language.options].some(option => option.value === suffix)) language.value = suffix;
    name = file.name;
    save();
  } catch (failure) {
    showError("program", failure.error);
  }
  target.value = "";
};

// `run(upload)` traces the program, once it has been sent.
export function onRun(run) {
  const button = byId("run");
  button.onclick = async () => {
    clearErrors();
    if (!source.value.trim()) return showError("program", say("trace.empty"));
    if (language.value === ".py" && NEVER_PYTHON.test(source.value)) tellLanguage(); // it was typed
    Object.assign(button, { disabled: true, textContent: say("trace.running") });
    try {
      await run((await ask("upload", new Blob([source.value]), { name: fileName() })).value);
    } catch (failure) {
      showError("program", failure.error);
    }
    Object.assign(button, { disabled: false, textContent: say("trace.run") });
  };
}
