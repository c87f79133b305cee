#include "session/activity.h"

#include <stdlib.h>

const struct activity_type solo_type = {.is_saved = true};

bool activity_equal(struct activity one, struct activity other)
{
    return one.type == other.type && one.state == other.state;
}

void activity_free(struct activity *activity)
{
    if (activity->type != NULL && activity->type->release != NULL) {
        activity->type->release(activity->state);
    }
    free(activity->state);
    *activity = (struct activity){0};
}

void *activity_state(struct activity activity, const struct activity_type *type)
{
    return activity.type == type ? activity.state : NULL;
}
