/* The lessons, as conf/lessons.cfg has them. Texts are passed through _() where they are shown. */
#ifndef MINES_LEARN_COURSE_H
#define MINES_LEARN_COURSE_H

#include <libconfig.h>

#include "mines/learn/exercise.h"

enum {
    LESSON_LIMIT = 16
};

struct lesson {
    const char *name; /* by which it is remembered */
    const char *title;
    enum goal goal; /* these three are of its drill */
    enum pattern pattern;
    const char *task;
    const config_setting_t *steps;
    int step_count;
};

struct course {
    config_t tree; /* the lessons point into it */
    struct lesson lessons[LESSON_LIMIT];
    int count;
};

struct course *course_load(void);
void course_destroy(struct course *course);

const char *lesson_text(const struct lesson *lesson, int step);
struct exercise lesson_exercise(const struct lesson *lesson, int step);

#endif
