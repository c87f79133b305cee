#include "tetris/formats/queue_pattern.h"

#include <ctype.h>
#include <string.h>

#include "base/language.h"
#include "base/number.h"

enum {
    ANY_PIECE = (1 << (BLOCK_L + 1)) - (1 << BLOCK_I)
};

struct reader {
    const char *start;
    const char *at;
    struct error *error;
};

static bool refuse(const struct reader *reader, const char *cause)
{
    return error_set(reader->error, _("character %d: %s"), (int)(reader->at - reader->start) + 1,
                     cause);
}

static bool take(struct reader *reader, char wanted)
{
    reader->at += strspn(reader->at, " \t\r\n");
    const bool there = tolower((unsigned char)*reader->at) == wanted;
    reader->at += there;
    return there;
}

static bool take_piece(struct reader *reader, unsigned *set)
{
    enum block kind = BLOCK_NONE;
    if (!block_parse(*reader->at, &kind) || !block_is_piece(kind)) {
        return refuse(reader, _("a piece is one of I, O, T, S, Z, J and L"));
    }
    if ((*set >> kind & 1) != 0) {
        return refuse(reader, _("this piece is in the set twice"));
    }
    *set |= 1U << kind;
    reader->at++;
    return true;
}

static bool take_set(struct reader *reader, unsigned *set)
{
    *set = 0;
    if (take(reader, '*')) {
        *set = ANY_PIECE;
        return true;
    }
    if (!take(reader, '[')) {
        return take_piece(reader, set);
    }
    const bool others = take(reader, '^');
    while (!take(reader, ']')) {
        if (*reader->at == '\0') {
            return refuse(reader, _("a [ has no ]"));
        }
        if (!take_piece(reader, set)) {
            return false;
        }
    }
    *set = others ? ANY_PIECE & ~*set : *set;
    return *set != 0 || refuse(reader, _("the set has no piece"));
}

static bool take_draw(struct reader *reader, struct queue_pattern *pattern)
{
    unsigned set = 0;
    if (!take_set(reader, &set)) {
        return false;
    }
    const int size = __builtin_popcount(set);
    uint64_t count = take(reader, '!') ? (uint64_t)size : 1;
    if (count == 1 && take(reader, 'p') &&
        (!number_scan(&reader->at, &count) || count < 1 || count > (uint64_t)size)) {
        return error_set(reader->error,
                         _("p must be followed by a number from 1 to %d, the size of its set"),
                         size);
    }
    for (int i = 0; i < (int)count; i++) {
        if (pattern->length == PATTERN_LENGTH_LIMIT) {
            return error_set(reader->error, _("a queue may have at most %d pieces"),
                             PATTERN_LENGTH_LIMIT);
        }
        pattern->places[pattern->length].set = set;
        pattern->places[pattern->length++].follows = i > 0;
        pattern->total *= size - i;
        if (pattern->total > PATTERN_QUEUE_LIMIT) {
            return error_set(reader->error, _("it stands for more than %s queues"),
                             number_grouped(PATTERN_QUEUE_LIMIT).text);
        }
    }
    return true;
}

bool queue_pattern_parse(struct queue_pattern *pattern, const char *text, struct error *error)
{
    struct reader reader = {text, text, error};
    *pattern = (struct queue_pattern){.total = 1};
    if (strnlen(text, PATTERN_TEXT_LIMIT + 1) > PATTERN_TEXT_LIMIT) {
        return error_set(error, _("the text has more than %d bytes"), PATTERN_TEXT_LIMIT);
    }
    do {
        if (!take_draw(&reader, pattern)) {
            return false;
        }
    } while (take(&reader, ',') || *reader.at != '\0');
    return true;
}

void queue_pattern_queue(const struct queue_pattern *pattern, int number,
                         enum block pieces[PATTERN_LENGTH_LIMIT])
{
    unsigned left = 0;
    for (int i = 0; i < pattern->length; i++) {
        left = pattern->places[i].follows ? left : pattern->places[i].set;
        const int choices = __builtin_popcount(left);
        unsigned rest = left;
        for (int skipped = 0; skipped < number % choices; skipped++) {
            rest &= rest - 1;
        }
        pieces[i] = (enum block)__builtin_ctz(rest);
        left &= ~(1U << pieces[i]);
        number /= choices;
    }
}
