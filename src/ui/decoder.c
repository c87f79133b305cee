#include "ui/decoder.h"

#include <string.h>

static size_t unread(const struct decoder *decoder)
{
    return decoder->input.length - decoder->used;
}

/* Whether `bytes` are an arrow key or the like that lost its ESC to a slow link. */
static bool is_late_tail(const char *bytes, size_t length)
{
    if (length == 0 || (bytes[0] != '[' && bytes[0] != 'O')) {
        return false;
    }
    char whole[SEQUENCE_LIMIT] = {CODE_ESCAPE};
    const size_t taken = length < sizeof whole - 1 ? length : sizeof whole - 1;
    memcpy(whole + 1, bytes, taken);
    const struct sequence sequence = sequence_read(whole, taken + 1);
    if (sequence.kind == SEQUENCE_INCOMPLETE) {
        return true;
    }
    return sequence.kind != SEQUENCE_EVENT || sequence.event.kind != EVENT_NONE;
}

static bool holds_lone_escape(const struct decoder *decoder)
{
    return !decoder->pasting && unread(decoder) == 1 &&
           decoder->input.bytes[decoder->used] == CODE_ESCAPE;
}

void decoder_feed(struct decoder *decoder, const char *bytes, size_t length, millis now)
{
    buffer_drop_front(&decoder->input, decoder->used);
    decoder->used = 0;
    if (now - decoder->fed_at >= SEQUENCE_WAIT) {
        decoder->pasting = false;
        decoder->skipping = false;
    }
    if (holds_lone_escape(decoder) && !is_late_tail(bytes, length)) {
        decoder->escape_due = now - decoder->fed_at >= ESCAPE_WAIT;
    }
    if (now < decoder->escape_ends && is_late_tail(bytes, length)) {
        buffer_add_char(&decoder->input, CODE_ESCAPE);
    }
    decoder->escape_ends = 0;
    decoder->fed_at = now;
    buffer_append(&decoder->input, bytes, length);
}

millis decoder_deadline(const struct decoder *decoder)
{
    if (unread(decoder) == 0) {
        return NEVER;
    }
    const millis escape_wait = decoder->remote ? REMOTE_ESCAPE_WAIT : ESCAPE_WAIT;
    return decoder->fed_at + (holds_lone_escape(decoder) ? escape_wait : SEQUENCE_WAIT);
}

static struct event text_event(uint32_t code)
{
    return (struct event){.kind = unicode_is_safe(code) ? EVENT_TEXT : EVENT_NONE,
                          .key.text = code};
}

static struct event escape_event(void)
{
    return (struct event){.kind = EVENT_KEY,
                          .key = {.key.code = CODE_ESCAPE, .physical = CODE_ESCAPE}};
}

/* Ends the wait for an unfinished sequence. */
static struct event give_up(struct decoder *decoder, millis now)
{
    struct event event = {0};
    if (holds_lone_escape(decoder)) {
        event = escape_event();
        decoder->escape_ends = now + SEQUENCE_WAIT;
    }
    decoder->used = decoder->input.length;
    return event;
}

static struct event accept(struct decoder *decoder, const struct sequence *sequence)
{
    decoder->used += sequence->length;
    if (sequence->kind == SEQUENCE_TOO_LONG) {
        decoder->skipping = true;
    } else if (sequence->kind != SEQUENCE_EVENT) {
        decoder->pasting = sequence->kind == SEQUENCE_PASTE_START;
    } else if (decoder->pasting && sequence->event.kind != EVENT_DEVICE_REPLY) {
        return text_event(sequence->event.key.text);
    }
    memcpy(decoder->text, sequence->more_text, sizeof decoder->text);
    return sequence->event;
}

/* Takes one step, which may give EVENT_NONE. False if it has to wait. */
static bool step(struct decoder *decoder, millis now, struct event *event)
{
    *event = (struct event){0};
    if (decoder->text[0] != 0) {
        *event = text_event(decoder->text[0]);
        memmove(decoder->text, decoder->text + 1, sizeof decoder->text - sizeof decoder->text[0]);
        return true;
    }
    if (unread(decoder) == 0) {
        return false;
    }
    if (decoder->escape_due) {
        decoder->escape_due = false;
        decoder->used++;
        *event = escape_event();
        return true;
    }
    const char *bytes = decoder->input.bytes + decoder->used;
    if (decoder->skipping) {
        decoder->skipping = sequence_continues(*bytes);
        decoder->used += *bytes != CODE_ESCAPE;
        return true;
    }
    const struct sequence sequence = sequence_read(bytes, unread(decoder));
    if (sequence.kind != SEQUENCE_INCOMPLETE) {
        *event = accept(decoder, &sequence);
        return true;
    }
    if (now < decoder_deadline(decoder)) {
        return false;
    }
    *event = give_up(decoder, now);
    return true;
}

bool decoder_next(struct decoder *decoder, millis now, struct event *event)
{
    while (step(decoder, now, event)) {
        if (event->kind != EVENT_NONE) {
            return true;
        }
    }
    return false;
}

void decoder_free(struct decoder *decoder)
{
    buffer_free(&decoder->input);
    *decoder = (struct decoder){0};
}
