/** The one part of radbas that the page itself needs. In a module of its own, it is fetched only when a file is added. */
export { guessEncoding } from "radbas";
