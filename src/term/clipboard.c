#include "term/clipboard.h"

#include <string.h>

#include "base/base64.h"

enum {
    SCREEN_CHUNK = 500 /* bytes; GNU screen prints what a string has beyond 768 */
};

/* GNU screen knows no OSC 52, but hands the contents of each DCS string to its own terminal. */
static void pass_through_screen(const struct buffer *sequence, struct buffer *out)
{
    for (size_t sent = 0; sent < sequence->length; sent += SCREEN_CHUNK) {
        buffer_printf(out, "\033P%.*s\033\\", SCREEN_CHUNK, sequence->bytes + sent);
    }
}

void clipboard_offer(const char *text, enum barrier barrier, struct buffer *out)
{
    struct buffer sequence = {0};
    buffer_add(&sequence, "\033]52;c;");
    base64_encode(text, strlen(text), &sequence);
    buffer_add(&sequence, "\a");
    if (barrier == BARRIER_SCREEN) {
        pass_through_screen(&sequence, out);
    } else if (barrier != BARRIER_CONSOLE) {
        buffer_add(out, buffer_text(&sequence));
    }
    buffer_free(&sequence);
}
