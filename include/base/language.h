/* Marks the text that people read, for translation. */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

/* The text in the current language. */
#define _(text) (text)
/* Marks text in a table; pass it through _() where it is shown. */
#define N_(text) text

#endif
