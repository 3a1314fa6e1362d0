// Runs the home page, which offers the name that this browser last played under.

import { rememberName } from "./remember.js";

rememberName(document.forms[0]);
