import { rememberName } from "./remember.js";

rememberName(document.querySelector("form"));
