/* Fumen strings and their quizzes. What decodes must encode to something that decodes. */
#include "fuzz/target.h"
#include "tetris/formats/fumen_position.h"

static void check_round_trip(const struct position *position)
{
    struct buffer text = {0};
    struct position again;
    struct error error;
    if (fumen_position_write(position, &text, &error)) {
        fuzz_require(fumen_position_read(&again, text.bytes, text.length, &error));
        fuzz_require(again.hold == position->hold && again.piece.kind == position->piece.kind);
    }
    buffer_free(&text);
}

void fuzz_one(const char *bytes, size_t length)
{
    struct position position;
    struct error error = {""};
    if (fumen_position_read(&position, bytes, length, &error)) {
        check_round_trip(&position);
    } else {
        fuzz_check_refusal(&error);
    }
}
