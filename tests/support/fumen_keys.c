#include "support/fumen_keys.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tetris/formats/fumen.h"
#include "tetris/rules/position.h"

char *fumen_keys_page(const char *field, struct piece piece, const char *comment)
{
    struct fumen_page page = {.piece = piece};
    struct error error;
    ck_assert_msg(position_parse_field(&page.well, field, &error), "%s", error.message);
    page.comment = comment != NULL ? string_copy(comment) : NULL;
    struct buffer text = {0};
    fumen_encode(&(struct fumen){.pages = &page, .count = 1}, &text);
    free(page.comment);
    return buffer_take(&text);
}

struct command_result fumen_keys_run(const char *fumen, const char *keys)
{
    return command_run(WORDS(CTETRIS, "--fumen", fumen, "--keys", keys, "--json"), NULL);
}

void fumen_keys_expect(const char *field, struct piece piece, const char *comment, const char *keys,
                       const char *expected)
{
    char *fumen = fumen_keys_page(field, piece, comment);
    struct command_result result = fumen_keys_run(fumen, keys);
    ck_assert_msg(result.status == 0 && strstr(result.output, expected) != NULL,
                  "'%s' on %s: no %s in %s%s", keys, fumen, expected, result.output, result.errors);
    command_free(&result);
    free(fumen);
}
