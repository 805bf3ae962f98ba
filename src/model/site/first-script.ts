/** Runs before the first paint, so that neither the wrong theme nor a list's unfiltered rows ever flash. */
export const FIRST_SCRIPT =
  "var r=document.documentElement;r.classList.add('js');if(location.search)r.classList.add('has-query');try{r.dataset.theme=localStorage.getItem(document.currentScript.dataset.key)||localStorage.getItem('spellcraft:theme')||''}catch(e){}";
