// Preferences kept in this browser. One that forbids storage simply forgets them.

export function recall(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    // Nothing depends on it.
  }
}

export function rememberName(form) {
  const field = form.elements.name;
  field.value ||= recall("name");
  form.addEventListener("submit", () => remember("name", field.value.trim()));
}
