/* Lets the compiler check the arguments of our own printf-like functions. */
#ifndef BASE_PRINTF_LIKE_H
#define BASE_PRINTF_LIKE_H

#ifdef __GNUC__
#define PRINTF_LIKE(format_index, first_index)                                                     \
    __attribute__((format(printf, format_index, first_index)))
/* The function returns a format that takes the same arguments as the one it was given. */
#define RETURNS_FORMAT(format_index) __attribute__((format_arg(format_index)))
#else
#define PRINTF_LIKE(format_index, first_index)
#define RETURNS_FORMAT(format_index)
#endif

#endif
