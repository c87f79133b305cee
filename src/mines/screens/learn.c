#include "mines/screens/learn.h"

#include "base/language.h"
#include "base/memory.h"
#include "mines/learn/lesson_play.h"
#include "mines/learn/progress.h"
#include "mines/spec.h"
#include "session/session.h"
#include "ui/page_table.h"

enum {
    BUTTON_START,
    BUTTON_MISTAKES
};

struct learn_dialog {
    struct mines_front *front;
    struct course *course;
};

/* The first line of the page is the first lesson. */
static void build(const struct session *session, struct screen *screen)
{
    const struct learn_dialog *learn = screen->state;
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _("Learn"));
    for (int i = 0; i < learn->course->count; i++) {
        const struct lesson *lesson = &learn->course->lessons[i];
        const bool finished = progress_has_finished(session->config, lesson->name);
        page_add(&dialog->page, LINE_ROW, PAGE_RIGHT "%d\t%s\t%s", i + 1, _(lesson->title),
                 finished ? session->look.glyphs[GLYPH_SAFE].text : "");
        page_offer(&dialog->page, i);
    }
    dialog_add_button(dialog, N_("Start"), BUTTON_START);
    dialog_add_button(dialog, N_("Your mistakes"), BUTTON_MISTAKES);
    dialog_add_button(dialog, N_("Close"), BUTTON_CLOSE);
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    const struct learn_dialog *learn = screen->state;
    const bool mistakes = response.kind == RESPONSE_BUTTON && response.id == BUTTON_MISTAKES;
    screen_close(screen);
    lesson_start(learn->front, session,
                 mistakes ? OWN_MISTAKES : dialog_selected_row(&screen->dialog));
}

static void release(struct screen *screen)
{
    const struct learn_dialog *learn = screen->state;
    course_destroy(learn->course);
}

void mines_learn_open(struct session *session, struct mines_front *front)
{
    static const struct screen_type type = {.build = build, .respond = respond, .release = release};
    struct course *course = course_load();
    int next = 0;
    while (next < course->count &&
           progress_has_finished(session->config, course->lessons[next].name)) {
        next++;
    }
    session_open_screen(session, &type, NEW_WITH(struct learn_dialog, front, course))
        ->dialog.selected = next % course->count;
}
