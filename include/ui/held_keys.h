/*
 * The keys that are down, and the action that each was pressed for. A release is matched by the
 * physical key, since the modifiers, and so the binding, may have changed. A zeroed struct is
 * empty.
 */
#ifndef UI_HELD_KEYS_H
#define UI_HELD_KEYS_H

#include <stdbool.h>
#include <stdint.h>

#include "ui/event.h"
#include "ui/keymap.h"

enum {
    HELD_KEY_LIMIT = 16
};

struct held_key {
    uint32_t physical;
    uint32_t code;
    int action;
};

struct held_keys {
    struct held_key keys[HELD_KEY_LIMIT];
    int count;
};

/* One key too many is not remembered, and so counts as a tap. */
void held_keys_press(struct held_keys *held, const struct key_event *event, int action);
/* Returns the action that ends with this key: NO_ACTION if it was up, or another key holds it. */
int held_keys_release(struct held_keys *held, uint32_t physical);
bool held_keys_include(const struct held_keys *held, int action);

bool held_keys_include_code(const struct held_keys *held, uint32_t code);

#endif
