#include "mines/learn/tutor.h"

#include <stdlib.h>

#include "base/language.h"
#include "mines/aids/explain_step.h"
#include "mines/field.h"
#include "mines/learn/answer.h"
#include "mines/learn/drill.h"
#include "mines/learn/progress.h"
#include "mines/spec.h"
#include "session/session.h"

enum {
    GAMES_PER_SLICE = 10
};

const struct course *tutor_course(struct tutor *tutor)
{
    if (tutor->course == NULL) {
        tutor->course = course_load();
    }
    return tutor->course;
}

static void stop(struct tutor *tutor)
{
    mistakes_free(&tutor->mistakes);
    exercise_free(&tutor->exercise);
    hint_free(&tutor->script);
    free(tutor->before.tiles);
    *tutor = (struct tutor){.course = tutor->course};
}

void tutor_free(struct tutor *tutor)
{
    stop(tutor);
    course_destroy(tutor->course);
}

static const struct lesson *lesson_of(const struct tutor *tutor)
{
    return &tutor->course->lessons[tutor->lesson];
}

int tutor_step_count(const struct tutor *tutor)
{
    return tutor->lesson == OWN_MISTAKES ? MISTAKE_ROUNDS
                                         : lesson_of(tutor)->step_count + DRILL_ROUNDS;
}

static void set_up(struct tutor *tutor, struct session *session, struct exercise exercise)
{
    exercise_free(&tutor->exercise);
    tutor->exercise = exercise;
    tutor->phase = TUTOR_TALKING;
    session_post_play(session, exercise_seat(&exercise), ORIGIN_GIVEN, BY_HEADER);
}

static void go_to(struct tutor *tutor, struct session *session, int lesson, int step)
{
    tutor->lesson = lesson;
    tutor->step = step;
    tutor->phase = TUTOR_SEARCHING;
    if (lesson != OWN_MISTAKES && step < lesson_of(tutor)->step_count) {
        set_up(tutor, session, lesson_exercise(lesson_of(tutor), step));
    }
}

void tutor_start(struct tutor *tutor, struct session *session, int lesson)
{
    tutor_course(tutor);
    mistakes_free(&tutor->mistakes);
    go_to(tutor, session, lesson, 0);
}

/* An ordinary game takes the place of the last exercise. */
static void leave(struct tutor *tutor, struct session *session, const char *words)
{
    stop(tutor);
    session_notify(session, "%s", words);
    if (exercise_is_at(&session->seats[OWN_SEAT])) {
        session_post_new_game(session, ORIGIN_NEW);
    }
}

bool tutor_think(struct tutor *tutor, struct session *session)
{
    struct exercise found;
    if (tutor->phase != TUTOR_SEARCHING) {
        return false;
    }
    if (tutor->lesson != OWN_MISTAKES) {
        bool met = false;
        for (int i = 0; i < GAMES_PER_SLICE && !met; i++) {
            met = drill_try(lesson_of(tutor)->goal, lesson_of(tutor)->pattern, &session->random,
                            &found);
        }
        if (met) {
            set_up(tutor, session, found);
        }
    } else if (mistakes_gather(&tutor->mistakes)) {
        return true;
    } else if (tutor->mistakes.count > 0) {
        set_up(tutor, session, mistakes_pick(&tutor->mistakes, session->config, &session->random));
    } else {
        leave(tutor, session,
              _("No mistakes to practise: they come from games lost by a needless guess"));
    }
    return true;
}

static const char *task_of(const struct tutor *tutor)
{
    if (tutor->lesson == OWN_MISTAKES) {
        return _("You once lost a game here. The marked cell is certain: open it if it is safe, or "
                 "flag it.");
    }
    const struct lesson *lesson = lesson_of(tutor);
    return _(tutor->step < lesson->step_count ? lesson_text(lesson, tutor->step) : lesson->task);
}

static struct explanation write_script(const struct tutor *tutor, const struct sight *sight)
{
    const struct exercise *exercise = &tutor->exercise;
    const struct point middle = {sight->size.width / 2, sight->size.height / 2};
    struct explanation script = {.size = sight->size};
    explanation_say(&script, exercise->marked ? exercise->mark : middle, "%s", task_of(tutor));
    if (exercise->marked) {
        explanation_mark(&script, exercise->mark,
                         exercise->goal == GOAL_SETTLE ? MARKER_GUESS : MARKER_NUMBER);
    }
    if (exercise->goal == GOAL_SHOW) {
        struct forecast forecast = forecast_take(sight);
        struct reasoning reasoning =
            reasoning_next(sight, &forecast, (struct point){0, 0}, WITH_FLAGS);
        explain_step(&reasoning, &script);
        reasoning_free(&reasoning);
        forecast_free(&forecast);
    }
    return script;
}

static void note_position(struct tutor *tutor, const struct seat *seat)
{
    free(tutor->before.tiles);
    tutor->before = sight_copy(&own_field(seat)->sight);
    tutor->judged = log_without_notes(&seat->log, seat->log.count);
}

void tutor_begin(struct tutor *tutor, struct cursor *cursor, struct session *session)
{
    if (!exercise_is_at(&session->seats[OWN_SEAT])) {
        stop(tutor);
        return;
    }
    const struct scene scene = session_scene(session);
    session->terms = (struct terms){.pausing = PAUSES_NEVER, .is_saved = false};
    session->pause_wanted = false;
    tutor->phase = tutor->exercise.goal <= GOAL_SHOW ? TUTOR_TALKING : TUTOR_WATCHING;
    tutor->erred = false;
    note_position(tutor, &session->seats[OWN_SEAT]);
    hint_show(&tutor->script, write_script(tutor, &tutor->before), cursor, &scene);
    cursor->shown = tutor->phase == TUTOR_WATCHING;
}

static void go_on(struct tutor *tutor, struct cursor *cursor, struct session *session)
{
    if (!hint_is_finished(&tutor->script)) {
        const struct scene scene = session_scene(session);
        hint_go_on(&tutor->script, cursor, &scene);
        cursor->shown = false;
    } else if (tutor->step + 1 < tutor_step_count(tutor)) {
        go_to(tutor, session, tutor->lesson, tutor->step + 1);
    } else if (tutor->lesson == OWN_MISTAKES) {
        leave(tutor, session, _("That is all for now. Here is a new game"));
    } else if (tutor->lesson + 1 < tutor->course->count) {
        go_to(tutor, session, tutor->lesson + 1, 0);
    } else {
        leave(tutor, session, _("That was the last lesson. Here is a real game"));
    }
}

bool tutor_intercept(struct tutor *tutor, struct cursor *cursor, struct session *session,
                     const struct event *event, int action)
{
    if (tutor->phase == TUTOR_OFF) {
        return false;
    }
    const bool on_field =
        event->kind == EVENT_MOUSE && rect_contains(session_area(session), event->mouse.at);
    const bool plays = action == ACTION_OPEN || action == ACTION_FLAG || action == ACTION_HINT;
    if (tutor->phase == TUTOR_WATCHING || (!on_field && !plays)) {
        return false;
    }
    const bool asked = event->kind == EVENT_MOUSE
                           ? mouse_is_click(&event->mouse)
                           : event->key.stroke == STROKE_PRESS && action != ACTION_FLAG;
    if (asked && tutor->phase != TUTOR_SEARCHING) {
        go_on(tutor, cursor, session);
    }
    return true;
}

static const char *praise_for(const struct tutor *tutor, const struct minefield *field)
{
    if (field->phase == PHASE_LOST) {
        return _("Right, and unlucky: even the best guess can lose.");
    }
    const bool last = tutor->lesson != OWN_MISTAKES && tutor->step + 1 == tutor_step_count(tutor);
    return last ? _("Right! That finishes the lesson.") : _("Right!");
}

static void praise(struct tutor *tutor, struct cursor *cursor, struct session *session)
{
    const struct scene scene = session_scene(session);
    struct explanation words = {.size = tutor->before.size};
    explanation_say(&words, cursor->at, "%s", praise_for(tutor, own_field(session->seats)));
    hint_show(&tutor->script, words, cursor, &scene);
    cursor->shown = false;
    tutor->phase = TUTOR_PRAISING;
    if (tutor->lesson == OWN_MISTAKES) {
        progress_note_answer(session, tutor->exercise.pattern, !tutor->erred);
    } else if (tutor->step + 1 == tutor_step_count(tutor)) {
        progress_note_finished(session, lesson_of(tutor)->name);
    }
}

/* A hint leads to the safe cell, but a chord is made on the number that it speaks of. */
static void point_at_chord(struct hint *hint, struct cursor *cursor, const struct session *session)
{
    const struct scene scene = session_scene(session);
    const struct size size = hint->explanation.size;
    for (int cell = 0; cell < grid_area(size); cell++) {
        if (hint->explanation.sentences[hint->place].marks[cell] == MARKER_NUMBER) {
            cursor_show(cursor, &scene, grid_point(size, cell));
        }
    }
    hint->move = NEXT_NOTHING;
}

void tutor_tick(struct tutor *tutor, struct hint *correction, struct cursor *cursor,
                struct session *session)
{
    struct seat *seat = &session->seats[OWN_SEAT];
    const size_t moves = log_without_notes(&seat->log, seat->log.count);
    if (tutor->phase == TUTOR_WATCHING && tutor->exercise.goal == GOAL_CHORD &&
        correction->explanation.count > 0 && correction->move == NEXT_SAFE) {
        point_at_chord(correction, cursor, session);
    }
    if (tutor->phase != TUTOR_WATCHING || moves <= tutor->judged) {
        return;
    }
    const struct exercise *exercise = &tutor->exercise;
    const struct sight *after = &own_field(seat)->sight;
    struct explanation why = {.size = after->size};
    const enum answer answer =
        answer_judge(exercise, &tutor->before, seat->log.moves[moves - 1], &why);
    if (answer == ANSWER_WRONG) {
        seat_rewind(seat, moves - 1);
        const struct scene scene = session_scene(session);
        hint_show(correction, why, cursor, &scene);
        tutor->erred = true;
    } else if (answer == ANSWER_RIGHT || own_field(seat)->phase == PHASE_WON ||
               (exercise->goal == GOAL_SETTLE &&
                tile_is_number(sight_tile(after, exercise->mark)))) {
        praise(tutor, cursor, session);
    }
    note_position(tutor, seat);
}
