#include "screens/about.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "sys/files.h"

enum {
    HOST_SIZE = 256
};

static void add_escaped(struct buffer *link, const char *text)
{
    for (; *text != '\0'; text++) {
        const unsigned char byte = (unsigned char)*text;
        if (byte < ASCII_LIMIT && (isalnum(byte) || strchr("/-._~", byte) != NULL)) {
            buffer_add_char(link, *text);
        } else {
            buffer_printf(link, "%%%02X", byte);
        }
    }
}

/*
 * NULL if the manual is not installed. The host is named so that a terminal at the far end of SSH
 * does not open a file of its own.
 */
static char *manual_link(const char *program)
{
    struct buffer path = {0};
    buffer_printf(&path, "%s/man6/%s.6.gz", MANDIR, program);
    if (!file_exists(buffer_text(&path))) {
        buffer_truncate(&path, path.length - strlen(".gz"));
    }
    if (!file_exists(buffer_text(&path))) {
        buffer_free(&path);
        return NULL;
    }
    char host[HOST_SIZE] = "";
    gethostname(host, sizeof host - 1);
    struct buffer link = {0};
    buffer_add(&link, "file://");
    add_escaped(&link, host);
    add_escaped(&link, buffer_text(&path));
    buffer_free(&path);
    return buffer_take(&link);
}

/* The screen's state is the link. The Linux console does not know OSC 8, and would print it. */
static void find_manual(struct session *session, struct screen *screen)
{
    screen->state = session->display.few_glyphs || session->ticket != NULL
                        ? NULL
                        : manual_link(session->config->spec->program);
}

static void build(const struct session *session, struct screen *screen)
{
    const char *program = session->config->spec->program;
    struct page *page = &screen->dialog.page;
    dialog_set_title(&screen->dialog, _("About"));
    page_add(page, LINE_HEADING, "%s %s", program, VERSION);
    page_add(page, LINE_TEXT, "%s", _(session->game->summary));
    if (session->ticket == NULL) {
        page_add_gap(page);
        page_add(page, LINE_NOTE, "%s", _("The manual:"));
        page_add(page, screen->state != NULL ? LINE_LINK : LINE_TEXT, "man %s", program);
        page->link = screen->state != NULL ? string_copy(screen->state) : NULL;
    }
    dialog_add_button(&screen->dialog, N_("Close"), BUTTON_CLOSE);
}

static const struct screen_type about_screen = {.build = build};

void about_open(struct session *session)
{
    screen_defer(session_open_screen(session, &about_screen, NULL), find_manual);
}
