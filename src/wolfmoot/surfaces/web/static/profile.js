// The name that this browser offers at its next table follows the profile's.

import { remember, rememberName } from "./remember.js";

rememberName(document.getElementById("rename"));
document.getElementById("forget").addEventListener("submit", () => remember("name", ""));
