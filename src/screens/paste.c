#include "screens/paste.h"

#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "session/session.h"
#include "ui/text.h"

enum {
    BUTTON_PLAY,
    BUTTON_CLEAR
};
enum {
    PREVIEW_COLUMNS = 50,
    PREVIEW_SIZE = 4 * PREVIEW_COLUMNS
};

struct paste {
    const struct paste_purpose *purpose;
    void *front;
    struct buffer text;
    bool overflowed;
};

static void write_preview(const struct paste *paste, struct page *page)
{
    char start[PREVIEW_SIZE];
    char clean[PREVIEW_SIZE];
    struct buffer line = {0};
    snprintf(start, sizeof start, "%.*s", PREVIEW_SIZE - 1, buffer_text(&paste->text));
    for (char *blank = start; (blank = strpbrk(blank, "\n\t")) != NULL;) {
        *blank = ' ';
    }
    utf8_clean(clean, sizeof clean, start);
    text_abridge(clean, min_int(PREVIEW_COLUMNS, page->wrap), &line);
    page_add(page, LINE_HEADING, "%s",
             paste->text.length > 0 ? buffer_text(&line) : _("Paste here."));
    buffer_free(&line);
}

static void build(const struct session *session, struct screen *screen)
{
    (void)session;
    const struct paste *paste = screen->state;
    struct dialog *dialog = &screen->dialog;
    dialog->page.wrap = dialog->body.width = min_int(PREVIEW_COLUMNS, dialog->page.wrap);
    dialog_set_title(dialog, _(paste->purpose->title));
    page_add(&dialog->page, LINE_TEXT, "%s", _(paste->purpose->advice));
    page_add(&dialog->page, LINE_NOTE, "%s",
             _("Most terminals paste with Ctrl-Shift-V or Shift-Insert."));
    page_add_gap(&dialog->page);
    write_preview(paste, &dialog->page);
    dialog_add_button(dialog, N_("Play"), BUTTON_PLAY);
    dialog_add_button(dialog, N_("Clear"), BUTTON_CLEAR);
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
}

/* Typed characters count too, for a terminal that does not say when it pastes. */
static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    (void)session;
    struct paste *paste = screen->state;
    const bool typed =
        event_is_keystroke(event) && (event->key.text != ' ' || paste->text.length > 0);
    if (typed && event->key.key.code == CODE_BACKSPACE) {
        buffer_truncate(&paste->text, utf8_previous(buffer_text(&paste->text), paste->text.length));
    } else if ((!typed && event->kind != EVENT_TEXT) || event->key.text == 0) {
        return false;
    } else if (paste->text.length + UTF8_MAX_BYTES > PASTE_SIZE_LIMIT) {
        paste->overflowed = true;
    } else {
        utf8_append(&paste->text, event->key.text);
    }
    dialog_set_message(&screen->dialog, "");
    screen->stale = true;
    return true;
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    struct paste *paste = screen->state;
    struct error error = {""};
    if (response.id == BUTTON_PLAY && paste->text.length == 0) {
        return;
    }
    if (response.id == BUTTON_PLAY && paste->overflowed) {
        error_set(&error, _("the text has more than %d bytes"), PASTE_SIZE_LIMIT);
    } else if (response.id == BUTTON_PLAY &&
               paste->purpose->play(paste->front, session, buffer_text(&paste->text), &error)) {
        screen_close(screen);
    }
    /* The next paste is another try, and not more of this one. */
    buffer_truncate(&paste->text, 0);
    paste->overflowed = false;
    dialog_set_message(&screen->dialog, error.message);
    screen->dialog.focus = 0;
}

static void release(struct screen *screen)
{
    struct paste *paste = screen->state;
    buffer_free(&paste->text);
}

void paste_open(void *front, struct session *session, const struct paste_purpose *purpose)
{
    static const struct screen_type type = {
        .build = build, .respond = respond, .intercept = intercept, .release = release};
    session_open_screen(session, &type, NEW_WITH(struct paste, .purpose = purpose, .front = front));
}
