#include "arcade/arcade.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/lobby/emblems.h"
#include "arcade/store/limits.h"
#include "base/language.h"
#include "base/memory.h"
#include "mines/game.h"
#include "session/scores.h"
#include "store/config_reader.h"
#include "sys/files.h"
#include "sys/paths.h"
#include "tetris/game.h"

static const struct cabinet cabinets[CABINET_COUNT] = {
    {&mines_game, "mines", .draw_emblem = emblem_draw_field},
    {&tetris_game, "tetris", .draw_emblem = emblem_draw_blocks},
};

/* False if games of that kind have no ranking. */
static bool make_category(const struct cabinet *cabinet, const struct preset *preset, int variant,
                          struct category *category)
{
    const struct game *game = cabinet->game;
    const struct parameter *variants = game->spec->variant;
    struct header header = preset_header(preset, game->spec);
    struct seat seat;
    struct error ignored;
    *category = (struct category){cabinet, preset,
                                  .name = short_path("%s-%s", game->spec->program, preset->name)};
    if (variants != NULL && variant != variants->fallback) {
        header_set_value(&header, variants, variant);
        category->variant = &variants->choices[variant];
        category->name = short_path("%s-%s", category->name.text, category->variant->name);
    }
    const bool ranked = seat_start(&seat, game->rules, &header, &ignored) &&
                        seat_is_ranked(&seat) && scores_key_of(game, &seat, &category->key);
    seat_free(&seat);
    header_free(&header);
    return ranked;
}

static void open_cabinet(struct arcade *arcade, int index)
{
    struct cabinet *cabinet = &arcade->cabinets[index];
    const struct spec *spec = cabinets[index].game->spec;
    const int variants = spec->variant != NULL ? parameter_choice_count(spec->variant) : 1;
    *cabinet = cabinets[index];
    config_defaults(&cabinet->shipped, spec);
    for (size_t preset = 0; preset < cabinet->shipped.preset_count; preset++) {
        for (int variant = 0; variant < variants; variant++) {
            RESERVE(struct category, arcade->categories, arcade->category_capacity,
                    arcade->category_count + 1);
            arcade->category_count +=
                make_category(cabinet, &cabinet->shipped.presets[preset], variant,
                              &arcade->categories[arcade->category_count]);
        }
    }
    struct category *daily = &arcade->dailies[index];
    make_category(cabinet, config_preset(&cabinet->shipped, cabinet->game->daily->preset), 0,
                  daily);
    daily->is_daily = true;
    daily->name = short_path("%s-daily", spec->program);
}

/* Files that another user made, root above all, would be closed to the visitors. */
static bool enter_folder(const char *folder, bool create, struct error *error)
{
    char *limits = path_join(folder, LIMITS_FILE);
    struct stat status;
    const bool made = !create || path_make_parents(limits, error);
    free(limits);
    if (!made) {
        return false;
    }
    if (chdir(folder) != 0 || stat(".", &status) != 0) {
        return path_fail(folder, errno, error);
    }
    if (status.st_uid != geteuid()) {
        return error_set(error, _("%s belongs to another user; run this as that user"),
                         path_shown(folder));
    }
    return create || file_exists(LIMITS_FILE) ||
           error_set(error, _("%s is no arcade: it has no %s"), folder, LIMITS_FILE);
}

/* It is asked at the start, because an upgrade takes the name away from a program that runs. */
static char *own_folder(void)
{
    char path[PATH_MAX] = "";
    return string_copy(readlink("/proc/self/exe", path, sizeof path - 1) > 0 ? dirname(path) : "/");
}

bool arcade_open(struct arcade *arcade, const char *folder, bool create, struct error *error)
{
    *arcade = (struct arcade){.programs = own_folder()};
    for (int i = 0; i < CABINET_COUNT; i++) {
        open_cabinet(arcade, i);
    }
    umask(S_IRWXG | S_IRWXO);
    return enter_folder(folder, create, error) && limits_load(&arcade->limits, error) &&
           secret_load(&arcade->secret, error);
}

void arcade_close(struct arcade *arcade)
{
    for (int i = 0; i < CABINET_COUNT; i++) {
        config_release(&arcade->cabinets[i].shipped);
    }
    free(arcade->categories);
    free(arcade->programs);
}

const struct cabinet *arcade_cabinet(const struct arcade *arcade, const char *program)
{
    for (int i = 0; i < CABINET_COUNT; i++) {
        if (strcmp(arcade->cabinets[i].game->spec->program, program) == 0) {
            return &arcade->cabinets[i];
        }
    }
    return NULL;
}

void category_write_title(const struct category *category, bool whole, struct buffer *out)
{
    if (whole) {
        buffer_printf(out, _("%s: "), _(category->cabinet->game->title));
    }
    buffer_add(out, category->is_daily ? _("Daily challenge") : preset_title(category->preset));
    if (category->variant != NULL) {
        buffer_printf(out, _(" (%s)"), _(category->variant->label));
    }
}
