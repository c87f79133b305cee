#include "term/keyboard.h"

#include <signal.h>

#include "base/memory.h"

static const char query_flags[] = "\033[?u";
static const char query_device[] = "\033[c";
static const char push_all_flags[] = "\033[>31u";
static const char pop_flags[] = "\033[<u";
static const char focus_reports_on[] = "\033[?1004h";
static const char focus_reports_off[] = "\033[?1004l";

enum {
    CONTROL_BITS = 0x1F /* what Ctrl leaves of a character */
};

static void ask_for_reply(struct keyboard *keyboard, millis now, struct buffer *out)
{
    buffer_add(out, query_device);
    keyboard->replies_owed = keyboard_awaits_reply(keyboard, now) ? keyboard->replies_owed + 1 : 1;
    keyboard->asked_at = now;
}

void keyboard_start(struct keyboard *keyboard, millis now, struct buffer *out)
{
    if (keyboard->pushed) {
        buffer_add(out, pop_flags); /* a SIGSTOP gave no chance to */
    }
    keyboard->pushed = false;
    keyboard->listening = true;
    buffer_add(out, focus_reports_on);
    buffer_add(out, query_flags);
    ask_for_reply(keyboard, now, out);
}

bool keyboard_observe(struct keyboard *keyboard, const struct event *event, millis now,
                      struct buffer *out)
{
    if (event->kind == EVENT_DEVICE_REPLY && keyboard->replies_owed > 0) {
        keyboard->replies_owed--;
    }
    if (event->kind == EVENT_KEYBOARD_REPLY && keyboard->listening && !keyboard->pushed) {
        keyboard->pushed = true;
        buffer_add(out, push_all_flags);
        buffer_add(out, query_flags); /* it may grant only some */
        ask_for_reply(keyboard, now, out);
    }
    return event->kind == EVENT_DEVICE_REPLY || event->kind == EVENT_KEYBOARD_REPLY;
}

void keyboard_stop(struct keyboard *keyboard, millis now, struct buffer *out)
{
    if (keyboard->listening) {
        buffer_add(out, focus_reports_off);
    }
    if (keyboard->pushed) {
        buffer_add(out, pop_flags);
        ask_for_reply(keyboard, now, out);
    }
    keyboard->listening = false;
    keyboard->pushed = false;
}

bool keyboard_awaits_reply(const struct keyboard *keyboard, millis now)
{
    return keyboard->replies_owed > 0 && now < keyboard->asked_at + REPLY_WAIT;
}

int keyboard_signal(const struct termios *modes, const struct event *event)
{
    static const struct {
        int character;
        int signal_number;
    } signal_keys[] = {{VINTR, SIGINT}, {VSUSP, SIGTSTP}, {VQUIT, SIGQUIT}};

    const struct key key = event->key.key;
    const bool control = event->kind == EVENT_KEY && event->key.stroke == STROKE_PRESS &&
                         key.modifiers == MODIFIER_CTRL && key.code >= 'A' && key.code <= 'z' &&
                         key.code != '`';
    for (size_t i = 0; control && i < COUNT_OF(signal_keys); i++) {
        if (modes->c_cc[signal_keys[i].character] == (key.code & CONTROL_BITS)) {
            return signal_keys[i].signal_number;
        }
    }
    return 0;
}
