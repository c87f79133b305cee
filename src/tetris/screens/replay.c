#include "tetris/screens/replay.h"

#include "base/language.h"
#include "tetris/front.h"
#include "tetris/rules/match_replay.h"
#include "tetris/rules/rules.h"

static void begin_replay(struct viewer *viewer, const struct scene *scene)
{
    struct tetris_front *front = viewer->follower.front;
    animation_begin(&front->animation, tetris_of(scene->seat));
}

static millis update_replay(struct viewer *viewer, const struct scene *scene)
{
    struct tetris_front *front = viewer->follower.front;
    if (front->critique.shown != NULL &&
        (viewer->playing || viewer->head.count != front->critique.shown->move)) {
        front->critique.shown = NULL;
    }
    animation_advance(&front->animation, scene, &front->best);
    const millis next = animation_game_deadline(&front->animation, scene);
    const struct match_replay *match = match_replay_of(scene->seat);
    if (match == NULL || next == NEVER) {
        return next;
    }
    return match->score.result == ROUND_OPEN ? match->round_began + next : NEVER;
}

/* Nothing is judged until a review is asked for. */
static millis review(struct viewer *viewer, const struct scene *scene)
{
    struct tetris_front *front = viewer->follower.front;
    struct critic *critic = &front->critique.critic;
    if (viewer->marks_complete || !viewer->reviewing) {
        return NEVER;
    }
    if (critic->log == NULL) {
        critic_start(critic, &viewer->head.whole);
    }
    viewer->marks_complete = !critic_continue(critic);
    front->critique.busy = !viewer->marks_complete;
    for (int i = 0; viewer->marks_complete && i < critic->count; i++) {
        playback_add_mark(viewer, (struct bar_mark){critic->found[i].move, '^', true});
    }
    return scene->now + 1;
}

static millis think_in_replay(struct viewer *viewer, const struct scene *scene)
{
    struct tetris_front *front = viewer->follower.front;
    return earliest(earliest(review(viewer, scene),
                             tetris_look_up_best(front, viewer->game, scene, &viewer->head.whole)),
                    animation_deadline(&front->animation, scene));
}

static void visit(struct viewer *viewer, const struct scene *scene, size_t mark)
{
    (void)scene;
    struct tetris_front *front = viewer->follower.front;
    const struct criticism *criticism = &front->critique.critic.found[mark];
    front->critique.shown = criticism;
    front->critique.shows_better = false;
    /* If the timer locked the piece before, this one came in later than the last move. */
    if (criticism->time < viewer->head.whole.log.moves[criticism->move].time) {
        playhead_seek(&viewer->head, criticism->time);
    }
}

static bool go_on(struct viewer *viewer, const struct scene *scene)
{
    (void)scene;
    struct tetris_front *front = viewer->follower.front;
    const bool more = front->critique.shown != NULL && !front->critique.shows_better;
    front->critique.shows_better = true;
    return more;
}

static const struct viewer_key no_keys[] = {{.act = NULL}};

const struct game_replay tetris_replay = {
    .secret = HEADER_SEED,
    .keys = no_keys,
    .marks_help = N_("After a review, ^ marks the pieces that cost most."),
    .begin = begin_replay,
    .update = update_replay,
    .think = think_in_replay,
    .visit = visit,
    .go_on = go_on,
};
