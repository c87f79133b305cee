#include "screens/viewer/review.h"

#include "base/language.h"
#include "session/session.h"

static struct scene scene_of(struct viewer *viewer, const struct session *session)
{
    const struct scene outer = session_scene(session);
    viewer->seat = playhead_seat(&viewer->head);
    return playback_scene(viewer, &outer);
}

static bool is_at_mark(const struct viewer *viewer)
{
    return !viewer->playing && viewer->shown_mark < viewer->mark_count &&
           viewer->marks[viewer->shown_mark].move == viewer->head.count;
}

static void show_mark(struct viewer *viewer, const struct session *session, size_t mark)
{
    viewer->playing = false;
    viewer->shown_mark = mark;
    playhead_seek_move(&viewer->head, viewer->marks[mark].move);
    const struct scene scene = scene_of(viewer, session);
    viewer->game->replay->show_mark(viewer, &scene, mark);
}

void viewer_review_step(struct viewer *viewer, struct session *session, bool back)
{
    size_t passed = 0;
    while (passed < viewer->mark_count && viewer->marks[passed].move < viewer->head.count) {
        passed++;
    }
    const size_t next = passed + is_at_mark(viewer);
    if (viewer->mark_count == 0) {
        viewer->reviewing = true;
    } else if (back) {
        show_mark(viewer, session, (passed > 0 ? passed : viewer->mark_count) - 1);
    } else if (next < viewer->mark_count || playhead_is_at_end(&viewer->head)) {
        show_mark(viewer, session, next % viewer->mark_count);
    } else if (viewer->marks_complete) {
        viewer->playing = false;
        playhead_seek(&viewer->head, NEVER);
        session_notify(session, "%s", _("That was the last moment: Esc goes back to your game"));
    } else {
        session_notify(session, "%s", _("Still looking for the next moment"));
    }
}

void viewer_review_go_on(struct viewer *viewer, struct session *session)
{
    const struct scene scene = scene_of(viewer, session);
    if (!is_at_mark(viewer) || !viewer->game->replay->go_on(viewer, &scene)) {
        viewer_review_step(viewer, session, false);
    }
}

void viewer_review_begin_when_ready(struct viewer *viewer, struct session *session)
{
    if (!viewer->reviewing || (viewer->mark_count == 0 && !viewer->marks_complete)) {
        return;
    }
    viewer->reviewing = false;
    if (viewer->mark_count > 0) {
        show_mark(viewer, session, 0);
    } else {
        session_notify(session, "%s", _("Nothing in this game needs a second look"));
    }
}
