#include "tetris/front.h"

#include "session/record_lists.h"
#include "tetris/rules/rules.h"

millis tetris_look_up_best(struct tetris_front *front, const struct game *game,
                           const struct scene *scene, const struct seat *whole)
{
    if (front->panel.best_known) {
        return NEVER;
    }
    const struct seat *seat = scene->seat;
    const struct record_table table = records_of(game, seat);
    front->panel.best_known = true;
    if (table.count == 0) {
        return NEVER;
    }
    if (table.key.ranking == RANKING_TIME) {
        front->panel.best = table.entries[0].splits;
    }
    front->best = whole != NULL ? best_before(&table, whole) : best_of_table(&table);
    front->animation.best_told = best_is_beaten(&front->best, seat); /* before it was resumed */
    return scene->now;
}

bool tetris_seeks_clear(const struct tetris_front *front, const struct scene *scene)
{
    const struct mode *mode = &tetris_of(scene->seat)->mode;
    const bool hinted = front->hint.on && mode->puzzle == PUZZLE_PERFECT_CLEAR;
    return (front->finder.on || hinted) && mode->practice && scene_is_live(scene) &&
           !front->note.is_praise;
}
