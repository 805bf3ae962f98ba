/** Safari gained the first in 16.4, Firefox the second in 115 and Chrome the third in 111. */
const IS_NEW_ENOUGH =
  "document.adoptedStyleSheets&&[].toSorted&&CSS.supports('color','color-mix(in srgb,red,red)')";

/**
 * Runs before the first paint, so that neither the wrong theme nor a list's unfiltered rows ever flash.
 * A browser older than `OLDEST_BROWSERS` is given the site as it is without JavaScript.
 */
export const FIRST_SCRIPT = `var r=document.documentElement;if(${IS_NEW_ENOUGH}){r.classList.add('js');if(location.search)r.classList.add('has-query')}try{r.dataset.theme=localStorage.getItem(document.currentScript.dataset.key)||localStorage.getItem('spellcraft:theme')||''}catch(e){}`;
