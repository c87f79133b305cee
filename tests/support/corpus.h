/* The outside cases, in the folder that the variable CORPUS names. */
#ifndef SUPPORT_CORPUS_H
#define SUPPORT_CORPUS_H
#include "base/buffer.h"

/* Both are the caller's to free. A file that cannot be read fails the test. */
struct buffer corpus_path(const char *folder, const char *name);
struct buffer corpus_read(const char *folder, const char *name);

#endif
