#include "term/link.h"

/* How long a reply is waited for on leaving, in ms. */
enum {
    LOCAL_FIRST_WAIT = 1000, /* these two count from the query: it may never be answered */
    REMOTE_FIRST_WAIT = 5000,
    LOCAL_WAIT = 1000,
    REMOTE_WAIT = 10000, /* while the link is down, nobody could use the shell anyway */
};

enum {
    GRACE_TIME = STALL_TIME - QUERY_LATEST, /* ms that a reply may be overdue */
    DRIVER_QUEUE = 4096 /* bytes that must drain before a blocked terminal takes more */
};

static const char query_device[] = "\033[c";

void link_ask(struct link *link, millis now, struct buffer *out)
{
    buffer_add(out, query_device);
    link->replies_owed++;
    if (link->awaited++ == 0) {
        link->awaited_since = now;
    }
    link->asked_at = now;
    link->ahead = link->behind;
    link->behind = (struct backlog){0};
}

static bool awaits_answer(const struct link *link)
{
    return link->remote && link->answers && link->awaited > 0;
}

static void recover_if_clear(struct link *link, millis now)
{
    if (link->stalled && !link->blocked && !awaits_answer(link)) {
        link->stalled = false;
        link->blind_until = now + BURST_TIME;
    }
}

void link_note_reply(struct link *link, millis now)
{
    if (link->replies_owed == 1) {
        link_speed_note_reply(&link->speed, link->ahead, link->asked_at, now);
    }
    /* A stall may be the start of a longer round trip. If not, the next reply corrects this. */
    if (link->awaited > 0 && (!link->answers || link->stalled)) {
        link_speed_note_trip(&link->speed, now - link->awaited_since);
    }
    link->replies_owed -= link->replies_owed > 0;
    link->awaited -= link->awaited > 0;
    link->answers = true;
    link->silent_since = now;
    recover_if_clear(link, now);
}

void link_note_write(struct link *link, bool progressed, bool blocked, millis now)
{
    if (progressed || !link->blocked) {
        link->blocked_since = now;
    }
    link->blocked = blocked;
    recover_if_clear(link, now);
}

static bool may_ask(const struct link *link)
{
    return link->remote && !link->unchecked && link->answers && link->awaited == 0;
}

static void time_large_frame(struct link *link, millis now, struct buffer *out)
{
    if (link->behind.large && may_ask(link)) {
        link_ask(link, now, out);
    }
}

void link_note_frame(struct link *link, size_t bytes, millis now, struct buffer *out)
{
    backlog_add(&link->behind, bytes, now);
    time_large_frame(link, now, out);
}

/* When a wait for what `bytes` hold up, begun at `start`, is a stall; not before `soonest`. */
static millis overdue_time(const struct link *link, millis start, size_t bytes, millis soonest)
{
    const millis margin = link->remote ? link_speed_margin(&link->speed, bytes) : 0;
    const millis overdue = start + margin + GRACE_TIME;
    return overdue > soonest ? overdue : soonest;
}

static millis stall_time(const struct link *link)
{
    const millis silent =
        overdue_time(link, link->asked_at, link->ahead.bytes, link->silent_since + STALL_TIME);
    const millis blocked =
        overdue_time(link, link->blocked_since, DRIVER_QUEUE, link->blocked_since + STALL_TIME);
    return earliest(awaits_answer(link) ? silent : NEVER, link->blocked ? blocked : NEVER);
}

bool link_check(struct link *link, bool wanted, millis now, struct buffer *out)
{
    /* Silence counts only while we were there to ask: not in a pause, nor if we woke late. */
    const bool overslept = may_ask(link) && now > link->asked_at + QUERY_LATEST + QUERY_SOONEST;
    if (!link->watched || overslept) {
        link->silent_since = now;
    }
    time_large_frame(link, now, out);
    link->watched = wanted && !link->unchecked && !link->stalled;
    if (!link->watched) {
        return false;
    }
    if (now >= stall_time(link)) {
        link->stalled = true;
        link->watched = false;
    } else if (may_ask(link) && now >= link->asked_at + QUERY_SOONEST) {
        link_ask(link, now, out);
    }
    return link->stalled;
}

millis link_deadline(const struct link *link)
{
    if (!link->watched) {
        return NEVER;
    }
    return earliest(stall_time(link), may_ask(link) ? link->asked_at + QUERY_LATEST : NEVER);
}

bool link_is_blind(const struct link *link, millis now)
{
    return link->stalled || now < link->blind_until;
}

void link_retry(struct link *link, millis now, struct buffer *out)
{
    if (link->stalled && awaits_answer(link) && now >= link->asked_at + QUERY_SOONEST) {
        link_ask(link, now, out);
        link->awaited = 1;
    }
}

millis link_patience(const struct link *link, millis now)
{
    if (!link->answers) {
        return link->asked_at + (link->remote ? REMOTE_FIRST_WAIT : LOCAL_FIRST_WAIT);
    }
    return now + (link->remote ? REMOTE_WAIT : LOCAL_WAIT);
}

void link_forget(struct link *link)
{
    *link = (struct link){.remote = link->remote,
                          .unchecked = link->unchecked,
                          .answers = link->answers,
                          .speed = link->speed};
}
