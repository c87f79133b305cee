#include "mines/learn/course.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sys/cfg.h"

/* The build compiles the file in, so a fault in it is a bug, which the tests find. */
extern const char builtin_lessons_cfg[];

static enum goal goal_of(const config_setting_t *group)
{
    static const char *const names[] = {
        [GOAL_READ] = "read",     [GOAL_SHOW] = "show",   [GOAL_STEP] = "step",
        [GOAL_OPEN] = "open",     [GOAL_FLAG] = "flag",   [GOAL_CHORD] = "chord",
        [GOAL_UNFLAG] = "unflag", [GOAL_CLEAR] = "clear", [GOAL_GUESS] = "guess",
    };
    size_t goal = 0;
    while (strcmp(names[goal], cfg_text(group, "goal")) != 0) {
        goal++;
        assert(goal < COUNT_OF(names));
    }
    return (enum goal)goal;
}

static enum pattern pattern_of(const config_setting_t *group)
{
    int pattern = 0;
    while (strcmp(pattern_name((enum pattern)pattern), cfg_text(group, "pattern")) != 0) {
        pattern++;
        assert(pattern <= PATTERN_NONE);
    }
    return (enum pattern)pattern;
}

static struct lesson read_lesson(const config_setting_t *group)
{
    const config_setting_t *drill = cfg_member(group, "drill");
    const config_setting_t *steps = cfg_member(group, "steps");
    return (struct lesson){
        .name = cfg_text(group, "name"),
        .title = cfg_text(group, "title"),
        .goal = goal_of(drill),
        .pattern = pattern_of(group),
        .task = cfg_text(drill, "words"),
        .steps = steps,
        .step_count = config_setting_length(steps),
    };
}

struct course *course_load(void)
{
    struct course *course = NEW(struct course);
    config_init(&course->tree);
    config_read_string(&course->tree, builtin_lessons_cfg);
    const config_setting_t *list = config_lookup(&course->tree, "lessons");
    assert(list != NULL && config_setting_length(list) <= LESSON_LIMIT);
    for (; course->count < config_setting_length(list); course->count++) {
        course->lessons[course->count] =
            read_lesson(config_setting_get_elem(list, (unsigned)course->count));
    }
    return course;
}

void course_destroy(struct course *course)
{
    if (course != NULL) {
        config_destroy(&course->tree);
        free(course);
    }
}

const char *lesson_text(const struct lesson *lesson, int step)
{
    return cfg_text(config_setting_get_elem(lesson->steps, (unsigned)step), "words");
}

struct exercise lesson_exercise(const struct lesson *lesson, int step)
{
    const config_setting_t *group = config_setting_get_elem(lesson->steps, (unsigned)step);
    const config_setting_t *rows = cfg_member(group, "board");
    const struct size size = {(int)strlen(config_setting_get_string_elem(rows, 0)),
                              config_setting_length(rows)};
    struct exercise exercise = {goal_of(group), lesson->pattern, minemap_empty(size),
                                .sight = {size, 0, NEW_ARRAY(uint8_t, (size_t)grid_area(size))}};
    for (int cell = 0; cell < grid_area(size); cell++) {
        const struct point at = grid_point(size, cell);
        const char symbol = config_setting_get_string_elem(rows, at.y)[at.x];
        if (strchr("*F", symbol) != NULL) {
            minemap_lay(&exercise.map, cell);
        }
        if (strchr("#*Ff", symbol) != NULL) {
            exercise.sight.tiles[cell] = strchr("Ff", symbol) != NULL ? TILE_FLAG : TILE_COVERED;
        } else if (symbol == 'N') {
            exercise.marked = true;
            exercise.mark = at;
        }
    }
    exercise_count(&exercise);
    return exercise;
}
