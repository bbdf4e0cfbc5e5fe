import type { Data } from "../../shared/objects";

type Control = HTMLInputElement;

function cast(value: string, type: string | undefined): unknown {
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(control: Control): unknown {
  const type = control.dataset.dtype ?? (["number", "range"].includes(control.type) ? "Number" : undefined);
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map(({ value }) => cast(value, type));
  }
  if (control.type !== "checkbox") return cast(control.value, type);
  if (!control.hasAttribute("value") || type === "Boolean") return control.checked;
  return control.checked ? cast(control.value, type) : null;
}

/** Every named control that is not disabled. A repeated name gives an array, unless it names radio buttons. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super();
    const selector = ":is(input, select, textarea, prose-mirror)[name]:not(:disabled, [name=''])";
    const controls = [...form.querySelectorAll<Control>(selector)];
    for (const name of new Set(controls.map((control) => control.name))) {
      const named = controls.filter((control) => control.name === name);
      const isRadio = named.every(({ type }) => type === "radio");
      const values = named.filter(({ checked }) => checked || !isRadio).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
      this.set(name, String(this.object[name]));
    }
  }
}
