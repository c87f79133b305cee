#include "screens/music_picker.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "session/settings.h"
#include "sys/paths.h"
#include "ui/text.h"

enum {
    FIELD_PATH,
    BUTTON_OPEN,
    LIST_WIDTH = 56,
    LIST_HEIGHT = 10 /* at least, so that the box keeps still between small folders */
};

static const struct parameter path_parameter = {"path", N_("Path"), .type = PARAMETER_TEXT,
                                                .maximum = FILE_NAME_SIZE - 1};

static const char *const extensions[] = {
    "aac", "aif", "aiff", "ape", "au",  "flac", "it",  "m4a", "m4b", "mid", "midi", "mka",
    "mod", "mp2", "mp3",  "oga", "ogg", "opus", "s3m", "wav", "wma", "wv",  "xm",
};

static bool is_audio(const char *name)
{
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; dot != NULL && i < COUNT_OF(extensions); i++) {
        if (strcasecmp(dot + 1, extensions[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void add_row(struct page *page, const struct folder_entry *entry, int width)
{
    char name[NAME_MAX + 1];
    utf8_clean(name, sizeof name, entry->name);
    struct buffer shown = {0};
    text_abridge(name, entry->is_folder ? width - 1 : width, &shown);
    page_add(page, LINE_ROW, "%s%s", buffer_text(&shown), entry->is_folder ? "/" : "");
    buffer_free(&shown);
}

static void build(const struct session *session, struct screen *screen)
{
    (void)session;
    struct music_picker *picker = screen->state;
    struct dialog *dialog = &screen->dialog;
    const struct folder *folder = &picker->folder;
    dialog_set_title(dialog, _("Start music"));
    dialog->body = (struct size){min_int(LIST_WIDTH, dialog->page.wrap), LIST_HEIGHT};
    for (size_t i = 0; i < folder->count; i++) {
        add_row(&dialog->page, &folder->entries[i], dialog->body.width);
        page_offer(&dialog->page, (int)i);
    }
    if (folder->count == 0 || folder->entries[folder->count - 1].is_folder) {
        page_add(&dialog->page, LINE_NOTE, "%s", _("No audio files here."));
    }
    dialog_add_button(dialog, N_("Open"), BUTTON_OPEN);
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
}

/* The caller frees the path. */
static char *path_of(const struct folder *folder, const char *name)
{
    return path_join(folder->path != NULL ? folder->path : "/", name);
}

/* Selects the entry whose path is `wanted`, or else the first. */
static void select_path(struct screen *screen, const char *wanted)
{
    struct music_picker *picker = screen->state;
    screen->dialog.selected = 0;
    for (size_t i = 0; i < picker->folder.count; i++) {
        char *path = path_of(&picker->folder, picker->folder.entries[i].name);
        if (strcmp(path, wanted) == 0) {
            screen->dialog.selected = (int)i;
        }
        free(path);
    }
}

static void show_folder(struct screen *screen)
{
    struct music_picker *picker = screen->state;
    struct dialog *dialog = &screen->dialog;
    char shown[FILE_NAME_SIZE];
    char *path = path_of(&picker->folder, "");
    utf8_clean(shown, sizeof shown, path);
    free(path);
    field_set_text(dialog_field(dialog, FIELD_PATH), shown);
    dialog_set_message(dialog, picker->folder.incomplete
                                   ? _("Too many files to list them all. Type a name to open it.")
                                   : "");
    dialog->scroll = (struct point){0, 0};
    dialog->focus = dialog->field_count;
    picker->edited = false;
    screen->stale = true;
}

/* After a step up, the folder that was left is selected. */
static bool enter_folder(struct screen *screen, const char *path, struct error *error)
{
    struct music_picker *picker = screen->state;
    char *left = string_copy(picker->folder.path != NULL ? picker->folder.path : "");
    const bool entered = folder_read(&picker->folder, path, is_audio, error);
    if (entered) {
        show_folder(screen);
        select_path(screen, left);
    }
    free(left);
    return entered;
}

static bool open_path(struct session *session, struct screen *screen, const char *path,
                      struct error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        return error_set(error, "%s", strerror(errno));
    }
    if (S_ISDIR(status.st_mode)) {
        return enter_folder(screen, path, error);
    }
    if (!S_ISREG(status.st_mode)) {
        return error_set(error, _("not a regular file"));
    }
    string_replace(&session->music, path);
    /* Settings hold clean text only. An odd file name still leads back to its folder. */
    char clean[FILE_NAME_SIZE];
    utf8_clean(clean, sizeof clean, path);
    settings_set_text(session, SETTING_MUSIC_FILE, clean);
    screen_close(screen);
    return true;
}

static void open_chosen(struct session *session, struct screen *screen)
{
    struct music_picker *picker = screen->state;
    struct error error;
    if (!open_path(session, screen, picker->chosen, &error)) {
        error_prefix(&error, _("Cannot open it"));
        dialog_set_message(&screen->dialog, error.message);
    }
}

/* Takes over `path`. */
static void choose(struct screen *screen, char *path)
{
    struct music_picker *picker = screen->state;
    free(picker->chosen);
    picker->chosen = path;
    screen_defer(screen, open_chosen);
}

/* The absolute path that typed text stands for. The caller frees it. */
static char *typed_path(const struct folder *folder, const char *text)
{
    const char *home = path_home();
    if (home != NULL && text[0] == '~' && (text[1] == '/' || text[1] == '\0')) {
        return path_join(home, text + strspn(text + 1, "/") + 1);
    }
    return text[0] == '/' ? string_copy(text) : path_of(folder, text);
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    (void)session;
    struct music_picker *picker = screen->state;
    const struct folder *folder = &picker->folder;
    const int row = dialog_selected_row(&screen->dialog);
    if (response.kind == RESPONSE_FIELD) {
        picker->edited = true;
    } else if (response.kind == RESPONSE_BUTTON && picker->edited) {
        const struct field *field = dialog_field(&screen->dialog, FIELD_PATH);
        choose(screen, typed_path(folder, buffer_text(&field->text)));
    } else if (row != NO_ROW) {
        choose(screen, path_of(folder, folder->entries[row].name));
    }
}

/* In the list, Backspace goes up and typing starts a new path. */
static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    (void)session;
    struct music_picker *picker = screen->state;
    struct dialog *dialog = &screen->dialog;
    const bool keystroke = event_is_keystroke(event);
    if (dialog->focus != dialog_list_focus(dialog) || (!keystroke && event->kind != EVENT_TEXT)) {
        return false;
    }
    if (keystroke && event->key.key.code == CODE_BACKSPACE) {
        choose(screen, path_of(&picker->folder, ".."));
        return true;
    }
    if (event->key.text > CODE_SPACE) {
        dialog->focus = 0;
        field_set_text(dialog_field(dialog, FIELD_PATH), "");
    }
    return false;
}

static void release(struct screen *screen)
{
    struct music_picker *picker = screen->state;
    folder_free(&picker->folder);
    free(picker->chosen);
}

const struct screen_type music_picker_screen = {
    .build = build,
    .respond = respond,
    .intercept = intercept,
    .release = release,
};

/* Tries the first `length` bytes of `base` with `rest` after them. */
static bool start_in(struct screen *screen, const char *base, size_t length, const char *rest)
{
    struct error ignored;
    struct buffer path = {0};
    buffer_printf(&path, "%.*s%s", (int)length, base, rest);
    const bool entered = enter_folder(screen, buffer_text(&path), &ignored);
    buffer_free(&path);
    return entered;
}

static void open_first_folder(struct session *session, struct screen *screen)
{
    struct music_picker *picker = screen->state;
    const char *last = config_text(session->config, SETTING_MUSIC_FILE);
    const char *slash = strrchr(last, '/');
    if (slash != NULL && start_in(screen, last, (size_t)(slash - last), "/")) {
        char *path = path_of(&picker->folder, slash + 1);
        select_path(screen, path);
        free(path);
        return;
    }
    const char *home = path_home() != NULL ? path_home() : "";
    if (!start_in(screen, home, strlen(home), "/Music") &&
        !start_in(screen, home, strlen(home), "/")) {
        start_in(screen, "", 0, "/");
    }
}

void music_picker_open(struct session *session)
{
    struct screen *screen =
        session_open_screen(session, &music_picker_screen, NEW(struct music_picker));
    dialog_add_field(&screen->dialog, &path_parameter, FIELD_PATH, 0);
    screen_defer(screen, open_first_folder);
}

void music_picker_stop(struct session *session)
{
    free(session->music);
    session->music = NULL;
    screens_outdate(&session->screens); /* the menus show a check mark while it plays */
}
