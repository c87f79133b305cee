#include "core/playhead.h"

#include <assert.h>

static void replay_until(struct playhead *head, size_t count)
{
    for (; head->count < count; head->count++) {
        unsigned effects = 0;
        struct error error;
        const struct move move = head->whole.log.moves[head->count];
        const bool replayed = rules_replay(head->whole.rules, head->state, move, &effects, &error);
        assert(replayed);
        (void)replayed;
    }
}

static void go(struct playhead *head, size_t count, millis time)
{
    const struct rules *rules = head->whole.rules;
    const size_t snapshot = count / head->stride;
    if (count < head->count || time < head->time || snapshot * head->stride > head->count) {
        rules->release(head->state);
        head->state = rules->copy(head->snapshots[snapshot]);
        head->count = snapshot * head->stride;
    }
    replay_until(head, count);
    const struct summary summary = rules->summary(head->state);
    if (summary.phase == PHASE_RUNNING && time > summary.time) {
        unsigned effects = 0;
        rules->advance(head->state, time, &effects);
    }
    head->time = time;
}

void playhead_open(struct playhead *head, struct seat *replay)
{
    *head = (struct playhead){.whole = *replay, .stride = replay->log.count / SNAPSHOT_COUNT + 1};
    *replay = (struct seat){0};
    const struct rules *rules = head->whole.rules;
    struct error error;
    head->state = rules->start(&head->whole.log.header, &error);
    assert(head->state != NULL);
    for (size_t i = 0; i * head->stride <= head->whole.log.count; i++) {
        replay_until(head, i * head->stride);
        head->snapshots[i] = rules->copy(head->state);
    }
    playhead_seek_move(head, 0);
}

void playhead_close(struct playhead *head)
{
    for (size_t i = 0; i < SNAPSHOT_COUNT && head->snapshots[i] != NULL; i++) {
        head->whole.rules->release(head->snapshots[i]);
    }
    head->whole.rules->release(head->state);
    seat_free(&head->whole);
}

millis playhead_duration(const struct playhead *head)
{
    return seat_summary(&head->whole).time;
}

bool playhead_is_at_end(const struct playhead *head)
{
    return head->count == head->whole.log.count && head->time == playhead_duration(head);
}

struct seat playhead_seat(const struct playhead *head)
{
    struct seat seat = head->whole;
    seat.state = head->state;
    seat.log.count = head->count;
    return seat;
}

/* The index of the player's next move, or the length of the log. */
static size_t next_move(const struct playhead *head)
{
    const struct log *log = &head->whole.log;
    size_t index = head->count;
    while (index < log->count && log->moves[index].kind < 0) {
        index++;
    }
    return index;
}

millis playhead_next_change(const struct playhead *head)
{
    const struct log *log = &head->whole.log;
    const size_t next = next_move(head);
    return earliest(next < log->count ? log->moves[next].time : playhead_duration(head),
                    head->whole.rules->deadline(head->state));
}

void playhead_seek(struct playhead *head, millis time)
{
    const struct log *log = &head->whole.log;
    time = time < 0 ? 0 : earliest(time, playhead_duration(head));
    size_t low = 0;
    size_t high = log->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (log->moves[middle].time <= time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    go(head, low, time);
}

void playhead_seek_move(struct playhead *head, size_t count)
{
    assert(count <= head->whole.log.count);
    go(head, count, count > 0 ? head->whole.log.moves[count - 1].time : 0);
}

void playhead_step(struct playhead *head)
{
    const size_t next = next_move(head);
    if (next < head->whole.log.count) {
        playhead_seek_move(head, next + 1);
    } else {
        playhead_seek(head, NEVER);
    }
}

void playhead_step_back(struct playhead *head)
{
    const size_t made = log_without_notes(&head->whole.log, head->count);
    playhead_seek_move(head, made > 0 ? log_without_notes(&head->whole.log, made - 1) : 0);
}
