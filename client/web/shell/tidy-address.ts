/** No address of the app ends in punctuation, or in an escaped character such as a quote or a space. */
const STUCK_ON = /(?:[!'()*,.:;\]~]|%[\dA-F]{2})+$/i;

/** The address without what a chat took in from the sentence round it. */
export const tidyAddress = (href: string): string => href.replace(STUCK_ON, '');
