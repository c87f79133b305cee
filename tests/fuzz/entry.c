#include <locale.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "fuzz/target.h"
#include "session/replay_file.h"

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the name. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    fuzz_one((const char *)data, size);
    return 0;
}
/* NOLINTEND(readability-identifier-naming) */

void fuzz_require(bool holds)
{
    if (!holds) {
        abort();
    }
}

void fuzz_check_refusal(const struct error *error)
{
    fuzz_require(error->message[0] != '\0');
    for (const char *at = error->message; *at != '\0';) {
        fuzz_require(unicode_is_safe(utf8_next(&at)));
    }
}

char *fuzz_string(const char *bytes, size_t length)
{
    struct buffer text = {0};
    buffer_append(&text, bytes, length);
    return buffer_take(&text);
}

void fuzz_replay(const struct game *game, const char *bytes, size_t length)
{
    struct seat seat;
    struct seat again;
    struct error error = {""};
    if (!replay_parse(game->rules, game->files->import, bytes, length, &seat, &error)) {
        fuzz_check_refusal(&error);
        return;
    }
    struct buffer text = {0};
    log_write(&seat.log, seat.rules, &text);
    fuzz_require(
        replay_parse(game->rules, game->files->import, text.bytes, text.length, &again, &error));
    fuzz_require(seat.rules->digest(seat.state) == seat.rules->digest(again.state));
    if (!game->files->export(&seat, &text, &error)) {
        fuzz_check_refusal(&error);
    }
    buffer_free(&text);
    seat_free(&again);
    seat_free(&seat);
}
