// Says so if this browser is too old for the page. Old browsers must run it, so it is no module and has no new syntax.

if (!(window.HTMLDialogElement && "findLast" in [] && window.CSS && CSS.supports("selector(:has(a))")))
  document.documentElement.className = "too-old";
