#include "mines/screens/custom.h"

#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "mines/rules/grid.h"
#include "mines/spec.h"

enum {
    BUTTON_PLAY
};

enum {
    CUSTOM_LEAST_SIDE = 9
};

static const enum level_parameter field_order[] = {LEVEL_HEIGHT, LEVEL_WIDTH, LEVEL_MINES};

static void build(const struct session *session, struct screen *screen)
{
    (void)session;
    dialog_set_title(&screen->dialog, _("Custom"));
    page_add(&screen->dialog.page, LINE_NOTE,
             _("A side under %d gives Beginner.\nEach board keeps its own best times."),
             CUSTOM_LEAST_SIDE);
    dialog_add_button(&screen->dialog, N_("Play"), BUTTON_PLAY);
    dialog_add_button(&screen->dialog, N_("Cancel"), BUTTON_CLOSE);
}

static void play_beginner(struct session *session)
{
    const struct preset *beginner = config_preset(session->config, "beginner");
    session_post_preset(session, (int)(beginner - session->config->presets));
    session_notify(session, _("A side under %d gives %s"), CUSTOM_LEAST_SIDE,
                   preset_title(beginner));
}

const struct preset *mines_level_of(const struct config *config, struct size size, int mines)
{
    for (size_t i = 0; i < config->preset_count; i++) {
        const struct preset *level = &config->presets[i];
        const int *values = level->values.of;
        if (strcasecmp(level->name, PRESET_CUSTOM) != 0 && values[LEVEL_WIDTH] == size.width &&
            values[LEVEL_HEIGHT] == size.height && values[LEVEL_MINES] == mines) {
            return level;
        }
    }
    return config_preset(config, PRESET_CUSTOM);
}

static void play_custom(struct session *session, struct size size, int mines)
{
    struct config *config = session->config;
    const int index = (int)(config_preset(config, PRESET_CUSTOM) - config->presets);
    struct preset *custom = &config->presets[index];
    custom->values.of[LEVEL_WIDTH] = size.width;
    custom->values.of[LEVEL_HEIGHT] = size.height;
    custom->values.of[LEVEL_MINES] = mines;
    session_post_preset(session, (int)(mines_level_of(config, size, mines) - config->presets));
}

/* The limit follows the sides, so that a refusal names the range for this very field. */
static bool read_mines(struct dialog *dialog, struct size size, int *mines)
{
    struct parameter *parameter = &dialog_field(dialog, LEVEL_MINES)->parameter;
    const int most = parameter->maximum;
    parameter->maximum = grid_area(size) - 1;
    const bool read = dialog_read(dialog, LEVEL_MINES, mines);
    parameter->maximum = most;
    return read;
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    struct dialog *dialog = &screen->dialog;
    struct size size = {0};
    int mines = 0;
    if (response.kind != RESPONSE_BUTTON || !dialog_read(dialog, LEVEL_HEIGHT, &size.height) ||
        !dialog_read(dialog, LEVEL_WIDTH, &size.width)) {
        return;
    }
    if (min_int(size.width, size.height) < CUSTOM_LEAST_SIDE) {
        screen_close(screen);
        play_beginner(session);
    } else if (read_mines(dialog, size, &mines)) {
        screen_close(screen);
        play_custom(session, size, mines);
    }
}

static const struct screen_type custom_screen = {.build = build, .respond = respond};

void mines_custom_open(struct session *session)
{
    const struct values *values = &config_preset(session->config, PRESET_CUSTOM)->values;
    struct dialog *dialog = &session_open_screen(session, &custom_screen, NULL)->dialog;
    for (size_t i = 0; i < COUNT_OF(field_order); i++) {
        const int id = (int)field_order[i];
        struct parameter parameter = mines_spec.preset.items[id];
        parameter.minimum = 1; /* a short side is no error: it gives Beginner */
        dialog_add_field(dialog, &parameter, id, values->of[id]);
    }
}
