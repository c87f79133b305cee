#include "mines/aids/position_key.h"

#include "mines/field.h"

struct position_key position_key_take(const struct scene *scene)
{
    const struct seat *seat = scene->seat;
    return (struct position_key){true, minefield_is_dealt(own_field(scene->seat)),
                                 seat->rules->digest(seat->state)};
}

bool position_key_is_current(struct position_key key, const struct scene *scene)
{
    const struct position_key present = position_key_take(scene);
    return key.taken && key.dealt == present.dealt && key.digest == present.digest;
}
