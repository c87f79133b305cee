#include "screens/export.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "session/game.h"
#include "session/replay_file.h"
#include "session/session.h"
#include "store/live_log.h"
#include "sys/clock.h"
#include "sys/files.h"
#include "sys/paths.h"

enum {
    FIELD_FILE
};
enum {
    BUTTON_EXPORT
};

static const struct parameter file_name = {"file", N_("File"), PARAMETER_TEXT,
                                           .maximum = FILE_NAME_SIZE - 1};

static void build(const struct session *session, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _("Export last game"));
    page_add(&dialog->page, LINE_NOTE,
             _("End the name in .log for %s, or in %s for other programs."),
             session->game->spec->program, session->game->files->extension);
    dialog_add_button(dialog, N_("Export"), BUTTON_EXPORT);
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
}

/* The current game if it is over, and otherwise the latest replay. */
static bool load_last(const struct session *session, struct seat *last, struct error *error)
{
    const struct seat *own = &session->seat;
    if (stage_of(own) == STAGE_OVER) {
        return seat_load(last, own->rules, &own->log, own->log.count, error);
    }
    struct saved_games games = {0};
    archive_list_latest(session->game->spec->program, SHELF_REPLAYS, 1, &games);
    const bool loaded = games.count > 0
                            ? saved_game_load(&games.items[0], session->game->rules, last, error)
                            : error_set(error, "%s", _("No game has been finished yet."));
    saved_games_free(&games);
    return loaded;
}

static bool write_last(const struct session *session, const char *path, struct error *error)
{
    if (file_exists(path)) {
        return error_set(error, "%s", _("There is a file of that name already."));
    }
    struct seat last;
    if (!load_last(session, &last, error)) {
        return false;
    }
    replay_sign(session->game, &last, path, config_text(session->config, SETTING_NAME));
    const bool written = replay_save(session->game, &last, path, error);
    seat_free(&last);
    return written;
}

static void write_file(struct session *session, struct screen *screen)
{
    const char *name = buffer_text(&dialog_field(&screen->dialog, FIELD_FILE)->text);
    const bool at_home = strncmp(name, "~/", 2) == 0 && path_home() != NULL;
    char *path = at_home ? path_join(path_home(), name + 2) : string_copy(name);
    struct error error;
    if (write_last(session, path, &error)) {
        session_notify(session, _("Saved as %s"), name);
        screen_close(screen);
    } else {
        dialog_set_message(&screen->dialog, error.message);
    }
    free(path);
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    (void)session;
    if (response.kind == RESPONSE_BUTTON &&
        dialog_field(&screen->dialog, FIELD_FILE)->text.length > 0) {
        screen_defer(screen, write_file);
    }
}

void export_open(struct session *session)
{
    static const struct screen_type type = {.build = build, .respond = respond};
    struct dialog *dialog = &session_open_screen(session, &type, NULL)->dialog;
    struct buffer name = {0};
    buffer_printf(&name, "~/%s-%s%s", session->game->spec->program, date_day(clock_date()).text,
                  session->game->files->extension);
    field_set_text(dialog_add_field(dialog, &file_name, FIELD_FILE, 0), buffer_text(&name));
    buffer_free(&name);
}
