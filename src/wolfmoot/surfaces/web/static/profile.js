// Runs the profile page: keeps the name that this browser offers at its next table in step with the profile's.

import { remember, rememberName } from "./remember.js";

const rename = document.forms.namedItem("rename");
if (rename) rememberName(rename);
document.getElementById("forget")?.addEventListener("submit", () => remember("name", ""));
