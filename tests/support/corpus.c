#include "support/corpus.h"

#include <check.h>
#include <stdlib.h>

#include "sys/files.h"

enum {
    CORPUS_FILE_LIMIT = 64 * 1024 * 1024
};

struct buffer corpus_path(const char *folder, const char *name)
{
    struct buffer path = {0};
    ck_assert_ptr_nonnull(getenv("CORPUS"));
    buffer_printf(&path, "%s/%s/%s", getenv("CORPUS"), folder, name);
    return path;
}

struct buffer corpus_read(const char *folder, const char *name)
{
    struct buffer path = corpus_path(folder, name);
    struct buffer text = {0};
    struct error error;
    ck_assert_msg(file_read(buffer_text(&path), CORPUS_FILE_LIMIT, &text, &error), "%s",
                  error.message);
    buffer_free(&path);
    return text;
}
