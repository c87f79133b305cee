#include "term/link.h"

/* How long a reply is waited for on leaving, in ms. */
enum {
    LOCAL_FIRST_WAIT = 200, /* these two count from the query: it may never be answered */
    REMOTE_FIRST_WAIT = 750,
    LOCAL_WAIT = 1000,
    REMOTE_WAIT = 10000, /* while the link is down, nobody could use the shell anyway */
};

static const char query_device[] = "\033[c";

void link_ask(struct link *link, millis now, struct buffer *out)
{
    buffer_add(out, query_device);
    link->replies_owed++;
    link->unanswered = true;
    link->asked_at = now;
}

static bool awaits_answer(const struct link *link)
{
    return link->remote && link->answers && link->unanswered;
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
    if (link->replies_owed > 0) {
        link->replies_owed--;
    }
    link->answers = true;
    link->unanswered = false;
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
    return link->remote && link->answers && !link->unanswered;
}

static millis stall_time(const struct link *link)
{
    const millis silent = awaits_answer(link) ? link->silent_since + STALL_TIME : NEVER;
    return earliest(silent, link->blocked ? link->blocked_since + STALL_TIME : NEVER);
}

bool link_watch(struct link *link, bool wanted, millis now, struct buffer *out)
{
    /* Silence counts only while we were there to ask: not in a pause, nor if we woke late. */
    const bool overslept = may_ask(link) && now > link->asked_at + QUERY_LATEST + QUERY_SOONEST;
    if (!link->watched || overslept) {
        link->silent_since = now;
    }
    link->watched = wanted && !link->stalled;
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
    *link = (struct link){.remote = link->remote, .answers = link->answers};
}
