/* Terminal input, cut into reads at places and times that the input itself decides. */
#include "fuzz/target.h"
#include "ui/decoder.h"
#include "ui/keymap.h"

enum {
    LONGEST_READ = 23,
    TIME_STEP = 11
};

static void drain(struct decoder *decoder, millis now)
{
    struct event event;
    while (decoder_next(decoder, now, &event)) {
        fuzz_require(event.key.text == 0 || unicode_is_safe(event.key.text));
        if (event.kind == EVENT_KEY) {
            fuzz_require(key_name(event.key.key).text[0] != '\0');
        }
    }
}

void fuzz_one(const char *bytes, size_t length)
{
    struct decoder decoder = {0};
    millis now = 0;
    for (size_t at = 0; at < length;) {
        const unsigned char choice = (unsigned char)bytes[length - 1 - at];
        const size_t wanted = 1 + choice % LONGEST_READ;
        const size_t piece = wanted < length - at ? wanted : length - at;
        decoder_feed(&decoder, bytes + at, piece, now);
        drain(&decoder, now);
        now += (millis)choice * TIME_STEP;
        drain(&decoder, now);
        at += piece;
    }
    drain(&decoder, now + SEQUENCE_WAIT);
    fuzz_require(decoder_deadline(&decoder) == NEVER);
    decoder_free(&decoder);
}
