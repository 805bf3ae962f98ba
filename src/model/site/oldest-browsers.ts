/** The build's targets, the lint rule and the tools' notice all come from this. FIRST_SCRIPT tests for it. */
export const OLDEST_BROWSERS = { safari: '16.4', chrome: '111', firefox: '115' };

/** Safari gained the first in 16.4, Firefox the second in 115 and Chrome the third in 111. */
const IS_NEW_ENOUGH =
  "document.adoptedStyleSheets&&[].toSorted&&CSS.supports('color','color-mix(in srgb,red,red)')";

/**
 * Runs before the first paint, so that the wrong theme, hidden sources and a list's unfiltered rows never flash.
 * A browser older than `OLDEST_BROWSERS` is given the site as it is without JavaScript.
 * It also tells zod not to try compiling schemas with `new Function`, which the Content Security Policy would report.
 */
export const FIRST_SCRIPT = `self.__zod_globalConfig={jitless:true};var r=document.documentElement;if(${IS_NEW_ENOUGH}){r.classList.add('js');if(location.search)r.classList.add('has-query')}try{var s=localStorage,p=document.currentScript.dataset.prefix;r.dataset.theme=s.getItem(p+'theme')||s.getItem('spellcraft:theme')||'';r.dataset.sources=s.getItem(p+'sources')||''}catch(e){}`;
